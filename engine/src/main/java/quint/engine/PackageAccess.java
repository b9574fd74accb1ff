package quint.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.Dealer;
import quint.engine.internal.GameObserver;
import quint.engine.internal.Internals;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.TranscriptBuilder;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.TableDesign;

/** Opens this package's own members to the other modules. {@link Internals} loads it by name. */
final class PackageAccess implements Internals {
  @Override
  public Interpreter interpreter(Game game) {
    return game.interpreter();
  }

  @Override
  public TranscriptBuilder extend(Transcript transcript) {
    return new Replay(transcript).extended();
  }

  @Override
  public Game imagine(
      Rules rules, Table start, long seed, Horizon horizon, @Nullable Recorder recorder) {
    Interpreter interpreter = new Interpreter(rules.program(), start.state().copy(), seed);
    interpreter.imagine();
    return new Game(rules, interpreter).begin(horizon, recorder);
  }

  @Override
  public Game deal(Rules rules, long seed, GameObserver observer) {
    return Game.deal(rules, seed, observer);
  }

  @Override
  public Program program(Rules rules) {
    return rules.program();
  }

  @Override
  public TableState state(Table table) {
    return table.state().copy();
  }

  @Override
  public Catalog catalog(Components components) {
    return components.catalog();
  }

  @Override
  public Components components(TableDesign design) {
    return new Components(design);
  }

  @Override
  public View view(Game game, PlayerId viewer, Dealer dealer) {
    return new View(game.rules(), game.interpreter(), null, viewer, dealer);
  }

  @Override
  public Rules rules(Components components, Program program) {
    return new Rules(components, program);
  }

  @Override
  public Table table(Components components, TableState state) {
    return new Table(components, state.copy());
  }

  @Override
  public Transcript transcript(Transcript game, List<Event> events) {
    return game.with(events);
  }

  @Override
  public Transcript noted(Transcript game, int at, BotNote note) {
    return game.noted(at, note);
  }
}

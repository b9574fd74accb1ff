package quint.engine;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.Internals;
import quint.engine.internal.Piles;
import quint.engine.internal.Program;
import quint.engine.internal.Run;
import quint.engine.internal.TranscriptBuilder;

/** Opens this package's own members to the other modules. {@link Internals} loads it by name. */
final class PackageAccess implements Internals {
  @Override
  public Run run(Game game) {
    return game.run();
  }

  @Override
  public TranscriptBuilder extend(Transcript transcript) {
    return new Replay(transcript).extended();
  }

  @Override
  public Game imagine(
      Rules rules, Table start, long seed, Horizon horizon, @Nullable Recorder recorder) {
    Run run = new Run(rules.program(), start.piles().copy(), seed);
    run.imagine();
    return new Game(rules, run).begin(horizon, recorder);
  }

  @Override
  public Program program(Rules rules) {
    return rules.program();
  }

  @Override
  public Piles piles(Table table) {
    return table.piles().copy();
  }

  @Override
  public Components components(List<CardKind> kinds, Map<Zone, ZoneRule> zones) {
    return new Components(kinds, zones);
  }

  @Override
  public Rules rules(Components components, Program program) {
    return new Rules(components, program);
  }

  @Override
  public Table table(Components components, Piles piles) {
    return new Table(components, piles.copy());
  }

  @Override
  public Transcript transcript(Transcript game, List<Event> events) {
    return game.with(events);
  }
}

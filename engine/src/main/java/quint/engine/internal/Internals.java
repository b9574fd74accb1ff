package quint.engine.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.BotNote;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Recorder;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.TableDesign;

/**
 * Gives Quint's own modules access to what the public classes wrap. Those members are
 * package-private, so that the API names no internal type and these stay free to change.
 */
public interface Internals {
  /** The one implementation, which lives beside the public classes. */
  Internals INTERNALS = load(Internals.class, "quint.engine.PackageAccess");

  Interpreter interpreter(Game game);

  /** Runs a transcript, in order to add events to it. */
  TranscriptBuilder extend(Transcript transcript);

  /** Like {@link Game#from}, for a search: see {@link Interpreter#imagine}. */
  Game imagine(Rules rules, Table start, long seed, Horizon horizon, @Nullable Recorder recorder);

  /** {@link Game#deal}, followed from its first step. */
  Game deal(Rules rules, long seed, GameObserver observer);

  Program program(Rules rules);

  /** A copy of a table's state, to be changed. */
  TableState state(Table table);

  Components components(TableDesign design);

  Catalog catalog(Components components);

  /** A view that imagines its hidden cards in another way than the usual. */
  View view(Game game, PlayerId viewer, Dealer dealer);

  Rules rules(Components components, Program program);

  /** An immutable copy of a table that is changing. */
  Table table(Components components, TableState table);

  /** The same game with other events, which the caller has seen the rules produce. */
  Transcript transcript(Transcript game, List<Event> events);

  /**
   * The same game with a note on an answer, which may be the one that comes next.
   *
   * @param at the index of the answer's event, which is later than that of any other note
   */
  Transcript noted(Transcript game, int at, BotNote note);

  /** Makes the package-private class that opens a public package to the other modules. */
  static <T> T load(Class<T> type, String implementation) {
    try {
      var constructor =
          Class.forName(implementation, true, type.getClassLoader()).getDeclaredConstructor();
      constructor.setAccessible(true);
      return type.cast(constructor.newInstance());
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError(implementation + " is missing", missing);
    }
  }
}

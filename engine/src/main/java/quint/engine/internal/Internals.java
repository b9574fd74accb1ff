package quint.engine.internal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Recorder;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.ZoneRule;

/**
 * How Quint's own modules get between the public classes and what they wrap. Those members are
 * package-private, so that the API names no internal type and these stay free to change.
 */
public interface Internals {
  /** The one implementation, which lives beside the public classes. */
  Internals INTERNALS = load();

  Run run(Game game);

  /** Runs a transcript, in order to add events to it. */
  TranscriptBuilder extend(Transcript transcript);

  /** Like {@link Game#from}, for a search: see {@link Run#imagine}. */
  Game imagine(Rules rules, Table start, long seed, Horizon horizon, @Nullable Recorder recorder);

  Program program(Rules rules);

  /** A copy of a table's piles, to be changed. */
  Piles piles(Table table);

  Components components(List<CardKind> kinds, Map<Zone, ZoneRule> zones);

  Rules rules(Components components, Program program);

  /** The table as these piles now have it. */
  Table table(Components components, Piles piles);

  /** The same game with other events, which the caller has seen the rules produce. */
  Transcript transcript(Transcript game, List<Event> events);

  private static Internals load() {
    try {
      var constructor = Class.forName("quint.engine.PackageAccess").getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Internals) constructor.newInstance();
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError("the engine is incomplete", missing);
    }
  }
}

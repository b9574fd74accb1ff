package quint.engine.text;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.internal.program.Grammar;

/** Joins the passages of one move into a line that tells a player what to do. */
final class MoveSummary {
  private MoveSummary() {}

  /** Whoever is asked first, or else the active player. */
  static PlayerId mover(Table before, List<Event> events) {
    for (Event event : events) {
      if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.ASKED) {
        return choice.by();
      }
    }
    return before.activePlayer();
  }

  /**
   * Only what the mover chooses to do, and the game's end: a free-order turn has too much else to
   * tell.
   */
  static List<Passage> actions(List<Passage> passages, List<Event> events, PlayerId mover) {
    return passages.stream()
        .filter(
            passage ->
                passage.seen().event() instanceof Event.EndGame
                    || events.subList(passage.from(), passage.to()).stream()
                        .anyMatch(
                            event ->
                                event instanceof Event.Choose choice
                                    && choice.by() == mover
                                    && choice.manner() != Event.Manner.SHOWN))
        .toList();
  }

  static String of(List<Passage> passages, PlayerId mover, PlayerWords players) {
    int end = passages.size();
    while (end > 0 && passages.get(end - 1).seen().isRoutine()) {
      end--;
    }
    StringBuilder line = new StringBuilder();
    Set<String> played = new HashSet<>();
    boolean advising = true;
    for (Passage passage : passages.subList(0, end)) {
      SeenEvent seen = passage.seen();
      if (seen.event() instanceof Event.MoveCard move && move.reason() == Event.Reason.PLAY) {
        played.add(move.card());
      }
      Clause clause = passage.clause();
      // The card that asks a move's first question was played before the move began.
      boolean own =
          clause.player() == null
              ? seen.cause() != null && (played.isEmpty() || played.contains(seen.cause()))
              : clause.player() == mover;
      if (!line.isEmpty()) {
        line.append(own && advising ? ", " : "; ");
      }
      line.append(own ? clause.advice() : clause.report(players));
      advising = own;
    }
    return line.isEmpty() ? "Do nothing" : Grammar.capitalized(line.toString());
  }
}

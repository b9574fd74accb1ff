package quint.ai.internal;

import java.util.List;
import quint.ai.Estimate;

/**
 * The line that a {@link MoveSelector} picked, and the lines that it weighed.
 *
 * @param lines best first
 * @param estimates for the first lines, if they were played out
 * @param pool the lines that the pick was drawn from
 * @param complete false if there were too many lines to list, so that these are a sample
 */
record MoveChoice(
    List<TurnLine> lines,
    List<Estimate> estimates,
    List<TurnLine> pool,
    TurnLine pick,
    String reason,
    boolean complete) {
  static final String TAKES_A_WIN = "It takes a win when there is one.";

  /** Picks the first line, with no random draw. */
  static MoveChoice ofFirst(
      List<TurnLine> lines, List<Estimate> estimates, String reason, boolean complete) {
    return new MoveChoice(lines, estimates, lines.subList(0, 1), lines.get(0), reason, complete);
  }
}

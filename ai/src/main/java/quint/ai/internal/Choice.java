package quint.ai.internal;

import java.util.List;
import quint.ai.Estimate;

/**
 * What a {@link Thinker} made of a decision.
 *
 * @param lines best first
 * @param estimates for the first lines, if they were played out
 * @param pool the lines that the pick was drawn from
 * @param complete false if there were too many lines to list, so that these are a sample
 */
record Choice(
    List<Line> lines,
    List<Estimate> estimates,
    List<Line> pool,
    Line pick,
    String reason,
    boolean complete) {
  static final String TAKES_A_WIN = "It takes a win when there is one.";

  /** A choice that leaves nothing to chance. */
  static Choice ofFirst(
      List<Line> lines, List<Estimate> estimates, String reason, boolean complete) {
    return new Choice(lines, estimates, lines.subList(0, 1), lines.get(0), reason, complete);
  }
}

package quint.ai;

import java.util.List;

/**
 * What a {@link Thinker} made of a decision.
 *
 * @param lines best first
 * @param estimates for the first lines, if they were played out
 * @param pool the pick was drawn at random from this many of the first lines
 * @param complete false if there were too many lines to list, so that these are a sample
 */
record Choice(
    List<Line> lines,
    List<Estimate> estimates,
    int pool,
    int chosen,
    String reason,
    boolean complete) {

  Line pick() {
    return lines.get(chosen);
  }
}

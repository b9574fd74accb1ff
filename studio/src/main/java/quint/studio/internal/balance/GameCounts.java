package quint.studio.internal.balance;

import java.util.Map;
import java.util.Set;

/**
 * What one game adds to the figures. A measure that does not apply to it is left out.
 *
 * @param exampleFor the measures for which it is worth keeping as an example
 */
record GameCounts(
    ExampleGame game, int turns, Map<Measure, Share> shares, Set<Measure> exampleFor) {
  /** So many out of so many. */
  record Share(long count, long outOf) {
    Share plus(Share other) {
      return new Share(count + other.count, outOf + other.outOf);
    }
  }
}

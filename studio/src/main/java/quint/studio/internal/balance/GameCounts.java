package quint.studio.internal.balance;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one game adds to the figures. A measure that does not apply to it is left out.
 *
 * @param exampleFor the measures for which it is worth keeping as an example
 */
record GameCounts(
    ExampleGame game, int turns, Map<Measure, Share> shares, Collection<Measure> exampleFor) {
  /** The shares of the games of one deal. Their luck is the same, so they are one observation. */
  static Map<Measure, Share> together(List<GameCounts> games) {
    if (games.size() == 1) {
      return games.get(0).shares;
    }
    Map<Measure, Share> sums = new HashMap<>();
    games.forEach(
        game -> game.shares.forEach((measure, share) -> sums.merge(measure, share, Share::plus)));
    return sums;
  }

  /** So many out of so many. */
  record Share(long count, long outOf) {
    private static final Share YES = new Share(1, 1);
    private static final Share NO = new Share(0, 1);

    static Share once(boolean happened) {
      return happened ? YES : NO;
    }

    Share plus(Share other) {
      return new Share(count + other.count, outOf + other.outOf);
    }
  }
}

package quint.bots.internal.rating;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells which of two entrants is the stronger, as soon as the deals so far show it.
 *
 * <p>It bets on each of them, deal after deal, at even odds. Bets on one who is not the stronger
 * can't gain on average, so by Ville's inequality they multiply their stake by n with a chance of
 * at most 1/n, however long play goes on. That needs no guess at the size of the difference.
 */
final class SequentialTest {
  /**
   * The shares of a purse that are staked. Small ones find a small lead, and large ones a large
   * lead soon.
   */
  private static final double[] STAKES = {0.03, 0.06, 0.12, 0.25, 0.5, 0.9};

  private final double[][] purses = new double[2][STAKES.length];
  private final double enough;

  /**
   * {@code alpha} is the most chance that it names one of two equals, and half of it that it names
   * the weaker.
   */
  SequentialTest(double alpha) {
    enough = 2 / alpha;
    Stream.of(purses).forEach(purse -> Arrays.fill(purse, 1.0 / STAKES.length));
  }

  /**
   * Adds the first entrant's share of a deal, and gives the stronger's index if it is now known.
   */
  OptionalInt add(double share) {
    for (int entrant = 0; entrant < 2; entrant++) {
      double[] purse = purses[entrant];
      double gain = entrant == 0 ? 2 * share - 1 : 1 - 2 * share;
      Arrays.setAll(purse, at -> purse[at] * (1 + STAKES[at] * gain));
    }
    return IntStream.range(0, 2)
        .filter(entrant -> Arrays.stream(purses[entrant]).sum() >= enough)
        .findAny();
  }
}

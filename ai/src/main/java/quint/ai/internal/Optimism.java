package quint.ai.internal;

import java.util.List;
import quint.ai.internal.judgement.Learned;

/**
 * Finds out by how much a judgement flatters whoever it is made for, as when the move that is
 * judged best is more often overrated than not. The sides' chances in one game should add up to 1,
 * so no result is needed.
 */
final class Optimism {
  /** A round with so many sightings counts for as much as all the rounds before it. */
  private static final double ENOUGH = 1_000;

  private static final double MOST = 4;

  /**
   * Every player's latest chance, at the end of a turn.
   *
   * @param winners how many players a side has, which is what the chances should add up to
   */
  record Sighting(List<Double> chances, int winners) {}

  private Optimism() {}

  /**
   * Moves what was found in earlier rounds towards what one more shows.
   *
   * @param before see {@link Learned#optimism}
   */
  static int after(int before, List<Sighting> sightings) {
    double[] chances =
        sightings.stream()
            .flatMap(one -> one.chances().stream())
            .mapToDouble(chance -> chance)
            .toArray();
    int winners = sightings.stream().mapToInt(Sighting::winners).sum();
    double low = 1 / MOST;
    double high = MOST;
    while (high - low > 0.001) {
      double middle = (low + high) / 2;
      double sum = 0;
      for (double chance : chances) {
        sum += takenOff(chance, middle);
      }
      if (sum > winners) {
        low = middle;
      } else {
        high = middle;
      }
    }
    double weight = sightings.size() / (sightings.size() + ENOUGH);
    return (int) Math.round(before + weight * (low * Learned.NO_OPTIMISM - before));
  }

  /** A chance whose odds are so many times smaller. */
  static double takenOff(double chance, double times) {
    return chance / (chance + times * (1 - chance));
  }
}

package quint.ai.internal.judgement;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/**
 * All that has been learned of one pack: the whole state of its training, so that a run which is
 * stopped and continued ends as one that wasn't. Immutable.
 *
 * @param rules the fingerprint of the rules that it was learned from
 * @param rounds how many rounds of training it has had under those rules
 * @param games how many games it has been learned from, under those rules or earlier ones
 * @param units what its inputs and outputs are measured in
 * @param optimism how many times too good the odds are that the weights give, in hundredths
 * @param weights by a feature's name, a row of {@link #WIDTH} in units of 1/{@link #ONE}. Don't
 *     write to them
 */
public record Learned(
    String rules,
    long seed,
    int rounds,
    long games,
    Units units,
    int optimism,
    SortedMap<String, short[]> weights) {
  public static final int NO_OPTIMISM = 100;

  /** The number of the network's hidden units. */
  static final int WIDTH = 32;

  static final int ONE = 1_024;

  /** A weight has twelve bits. */
  static final int LARGEST = 2_047;

  // The rows that lead from the hidden units to the two things that are judged.
  static final String CHANCE = "(chance)";
  static final String GAIN = "(gain)";

  /**
   * The row whose first weight, plus 1, is what the distance counts for in the odds. The second is
   * for the gain.
   */
  static final String HINT = "(hint)";

  /**
   * The sizes of a pack's own numbers. Each is 0 if the pack has no such number.
   *
   * @param distance the usual size of a lead in distance
   * @param score about how far a deal moves the lead in score
   * @param guesses if the rivals' distance rests mostly on cards which can't be seen, what it
   *     usually is in each turn of a deal. The last stands for all later turns
   */
  public record Units(int distance, int score, List<Integer> guesses) {}

  /** The start of a training. */
  public static Learned nothing(String rules, long seed) {
    return new Learned(
        rules, seed, 0, 0, new Units(0, 0, List.of()), NO_OPTIMISM, Collections.emptySortedMap());
  }

  /** The start of a training under other rules, with these weights as a first guess. */
  public Learned carriedOverTo(String otherRules, long newSeed) {
    return new Learned(otherRules, newSeed, 0, games, units, optimism, weights);
  }

  public Learned measuredIn(Units found) {
    return new Learned(rules, seed, rounds, games, found, optimism, weights);
  }

  public boolean isEmpty() {
    return weights.isEmpty();
  }

  short[] row(String name) {
    return weights.getOrDefault(name, new short[WIDTH]);
  }
}

package quint.effects.internal.steps.choices;

import java.util.List;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Subsets;
import quint.engine.internal.program.StepContext;

/**
 * Which picks can still lead to a set that meets a "such-that". Sets are bits, one for each
 * candidate.
 */
record AllowedSets(List<Long> sets) {
  /** The sets among some cards that have a size within two bounds and meet a condition. */
  static AllowedSets among(StepContext game, int[] cards, Condition test, int least, int most) {
    return new AllowedSets(
        Subsets.passing(game, cards, test, most).stream()
            .filter(set -> Long.bitCount(set) >= least)
            .toList());
  }

  /** A bit for each card that is in an allowed set with these, the given ones included. */
  long reachableFrom(long picked) {
    return sets.stream().filter(set -> (set & picked) == picked).reduce(0L, (a, b) -> a | b);
  }

  /** The same, for sets that take no further card before an index. */
  boolean canGoOnRightwards(long picked, int index) {
    long upToIt = (2L << index) - 1;
    return sets.stream().anyMatch(set -> (set & upToIt) == (picked | 1L << index));
  }
}

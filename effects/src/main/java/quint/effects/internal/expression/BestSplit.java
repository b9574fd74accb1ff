package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** The sets, no two with a card in common, that take in the most of some number, such as points. */
record BestSplit(Selection among, Formula worth, Condition test) implements CardSets {
  private record Split(int worth, List<Long> sets) {}

  @Override
  public List<int[]> list(StepContext game) {
    int[] cards = among.toArray(game);

    List<Long> sets = Subsets.passing(game, cards, test, cards.length);
    if (sets.isEmpty()) {
      return List.of();
    }
    int[] worths = Arrays.stream(cards).map(card -> Terms.valueFor(game, card, worth)).toArray();
    long usable = sets.stream().reduce(0L, (a, b) -> a | b);
    return best(game, usable, sets, worths, new HashMap<>()).sets().stream()
        .map(set -> Subsets.members(cards, set))
        .toList();
  }

  /** The first card that is left is either in no set, or in one of those that hold it. */
  private static Split best(
      StepContext game, long left, List<Long> sets, int[] worths, Map<Long, Split> known) {
    Split best = left == 0 ? new Split(0, List.of()) : known.get(left);
    if (best != null) {
      return best;
    }
    game.spendStep();
    long first = Long.lowestOneBit(left);
    best = best(game, left ^ first, sets, worths, known);
    for (long set : sets) {
      if ((set & first) != 0 && (set & ~left) == 0) {
        Split rest = best(game, left ^ set, sets, worths, known);
        int total = rest.worth() + Arrays.stream(Subsets.members(worths, set)).sum();
        // Of equal splits, the one with fewer and so longer sets.
        if (total > best.worth()
            || (total == best.worth() && rest.sets().size() + 1 < best.sets().size())) {
          best = new Split(total, Stream.concat(Stream.of(set), rest.sets().stream()).toList());
        }
      }
    }
    known.put(left, best);
    return best;
  }
}

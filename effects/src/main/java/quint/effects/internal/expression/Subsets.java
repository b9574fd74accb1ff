package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.List;
import quint.engine.BrokenRules;
import quint.engine.internal.program.StepContext;

/**
 * Every set that can be made of some cards and meets a condition. It does not go on from a set that
 * {@link Condition#ofParts} rules out, so melds among many cards are found quickly.
 */
public record Subsets(Selection among, Condition test) implements CardSets {
  /** A set is the bits of a long. */
  private static final int MOST_CARDS = Long.SIZE - 1;

  /** So many sets count as one step towards the limit on a loop. */
  private static final int SETS_IN_A_STEP = 4;

  private static final int LONG_SEARCH = 100_000;

  @Override
  public CardSets where(Condition more) {
    return new Subsets(among, test.and(more));
  }

  @Override
  public List<int[]> list(StepContext game) {
    int[] cards = among.toArray(game);
    return passing(game, cards, test, cards.length).stream()
        .map(set -> members(cards, set))
        .toList();
  }

  /** The sets of up to so many cards that pass a test, each as a bit for each of its cards. */
  public static List<Long> passing(StepContext game, int[] cards, Condition test, int most) {
    if (cards.length > MOST_CARDS) {
      throw new BrokenRules(
          "sets can be made of at most " + MOST_CARDS + " cards, and here are " + cards.length);
    }
    Search search = new Search(game, cards, test, most);
    int outer = game.set();
    game.push(0);
    search.extend(game.top() - 1, 0, (1L << cards.length) - 1);
    game.dropTo(game.top() - 1);
    game.setSet(outer);
    return search.found;
  }

  static int[] members(int[] cards, long set) {
    int[] members = new int[Long.bitCount(set)];
    long left = set;
    for (int at = 0; at < members.length; at++, left &= left - 1) {
      members[at] = cards[Long.numberOfTrailingZeros(left)];
    }
    return members;
  }

  private static final class Search {
    private final StepContext game;
    private final int[] cards;
    private final Condition test;
    private final Condition parts;
    private final int most;
    private final List<Long> found = new ArrayList<>();

    /** For each card, a bit for each later one that may be in a set with it. */
    private final long[] partners;

    private int tried;

    Search(StepContext game, int[] cards, Condition test, int most) {
      this.game = game;
      this.cards = cards;
      this.test = test;
      this.parts = test.ofParts();
      this.most = most;
      partners = new long[cards.length];
      for (int at = 0; at < cards.length; at++) {
        for (int later = at + 1; later < cards.length; later++) {
          partners[at] |= parts.allowsPair(game, cards[at], cards[later]) ? 1L << later : 0;
        }
      }
    }

    /** If the steps run out in a long search, that is to blame and not a loop. */
    private void spendStep() {
      try {
        game.spendStep();
      } catch (BrokenRules outOfSteps) {
        throw tried < LONG_SEARCH
            ? outOfSteps
            : new BrokenRules(
                "there are too many sets of "
                    + cards.length
                    + " cards to try: the limit is 400,000 between two prompts. Open the condition with \"same\", \"consecutive\" or a largest \"size\"");
      }
    }

    /**
     * Tries each of some cards as one more in the set, which is also a list on top of the stack.
     */
    void extend(int list, long set, long open) {
      int size = Long.bitCount(set);
      for (long left = open; left != 0 && size < most; left &= left - 1) {
        int at = Long.numberOfTrailingZeros(left);
        if (++tried % SETS_IN_A_STEP == 0) {
          spendStep();
        }
        game.pushCard(cards[at]);
        game.setCell(list, size + 1);
        game.setSet(list);
        if (size == 0 || parts.holds(game)) {
          if (test.holds(game)) {
            found.add(set | 1L << at);
          }
          extend(list, set | 1L << at, open & partners[at]);
        }
        game.dropTo(list + 1 + size);
      }
    }
  }
}

package quint.effects.internal.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.words.ChoiceMention;
import quint.engine.internal.program.Step;

/**
 * A checked step, ready to be worded and linked.
 *
 * @param clause what it does, as an order such as "draw a card"; empty if players needn't be told
 * @param opening for a step that can make an option impossible, how to test that in advance
 * @param mention for a choice, how later clauses speak of it
 * @param compound whether the clause has other clauses in it
 * @param split for a step that opens with the choice of one card, what another prompt needs to
 *     offer the same cards
 */
public record CheckedStep(
    Link link,
    String clause,
    @Nullable Opening opening,
    @Nullable ChoiceMention mention,
    boolean compound,
    Block.@Nullable Split split) {
  /** Some cards, and where the one that is chosen is kept. */
  public record CardOffer(Selection cards, boolean unseen, int local, int bit) {}

  /** Makes the engine's steps. It may be called more than once. */
  @FunctionalInterface
  public interface Link {
    /** Returns the first step, given the one that follows the last. */
    Step before(Step next, Linker linker);

    Link NOTHING = (next, linker) -> next;

    static Link inOrder(List<? extends Link> links) {
      return (next, linker) -> {
        Step step = next;
        for (int at = links.size() - 1; at >= 0; at--) {
          step = links.get(at).before(step, linker);
        }
        return step;
      };
    }
  }

  /** Tells whether a step has something to choose, without running it. */
  @FunctionalInterface
  public interface Opening {
    /**
     * Whether this step and the opening steps after it can all be done.
     *
     * @param restReads the bits of the choices that those steps look at
     */
    Condition then(Condition rest, int restReads);

    Opening NONE = (rest, restReads) -> rest;

    static Opening requiring(Condition condition) {
      return (rest, restReads) -> condition.and(rest);
    }
  }

  public static CheckedStep of(String clause, Link link) {
    return new CheckedStep(link, clause, null, null, false, null);
  }

  public static CheckedStep compound(String clause, Link link) {
    return new CheckedStep(link, clause, null, null, true, null);
  }

  public CheckedStep opening(Opening test) {
    return new CheckedStep(link, clause, test, mention, compound, split);
  }

  public CheckedStep mentioned(ChoiceMention as) {
    return new CheckedStep(link, clause, opening, as, compound, split);
  }

  public CheckedStep offering(CardOffer cards) {
    return splitting(new Block.Split(Condition.ALWAYS, cards, Opening.NONE, Link.NOTHING));
  }

  CheckedStep splitting(Block.@Nullable Split at) {
    return new CheckedStep(link, clause, opening, mention, compound, at);
  }

  /**
   * This step as a part of a cost, which can be tested in advance. If it is no choice and can't be
   * done in full when its time comes, the rest of the cost is skipped.
   */
  CheckedStep asCost(boolean chooses) {
    Opening test = opening == null ? Opening.NONE : opening;
    Link guarded =
        (next, linker) -> {
          Step unpaid = linker.endOfList();
          return linker.branch(test.then(Condition.ALWAYS, 0), link.before(next, linker), unpaid);
        };
    return new CheckedStep(
        chooses || opening == null ? link : guarded, clause, test, mention, compound, split);
  }

  /** This step, and then another that players needn't be told of. */
  CheckedStep followedBy(Link more) {
    return new CheckedStep(
        Link.inOrder(List.of(link, more)), clause, opening, mention, compound, split);
  }
}

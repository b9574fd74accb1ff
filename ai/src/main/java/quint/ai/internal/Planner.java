package quint.ai.internal;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.engine.Answered;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.View;

/** Has a selector plan the turn, and gives the plan's answers for as long as it holds. */
final class Planner implements Strategy {
  /**
   * A turn with more decisions is probably a loop, so the player then answers at random to get out.
   */
  static final int MAX_DECISIONS = 500;

  private final Function<Rules, MoveSelector> selectors;
  private final long seed;
  private final boolean listAll;
  private @Nullable MoveSelector selector;
  private @Nullable Plan plan;
  private int given;

  /** See {@link MoveSelector#select} for {@code listAll}. */
  Planner(Function<Rules, MoveSelector> selectors, long seed, boolean listAll) {
    this.selectors = selectors;
    this.seed = seed;
    this.listAll = listAll;
  }

  @Override
  public int choose(View view) {
    return planFor(view).choice.pick().answer(given++);
  }

  /** Earlier answers that it would not have given, such as a person's, leave it without a plan. */
  @Override
  public void resume(List<Answered> earlierThisTurn) {
    plan = null;
    for (Answered earlier : earlierThisTurn) {
      if (choose(earlier.view()) != earlier.answer()) {
        plan = null;
      }
    }
  }

  /** The plan that answers this view, made now unless the last one holds. */
  Plan planFor(View view) {
    if (plan == null || !plan.holds(view, given)) {
      plan = null; // Thinking may be cancelled.
      given = 0;
      selector = selector == null ? selectors.apply(view.rules()) : selector;
      plan =
          new Plan(
              view.decision() < MAX_DECISIONS ? selector : new RandomPlayer(seed),
              view,
              seed,
              listAll);
    }
    return plan;
  }

  /** How many of the present plan's answers have been given. */
  int given() {
    return given;
  }
}

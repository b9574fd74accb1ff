package quint.ai.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Answered;
import quint.engine.Strategy;
import quint.engine.View;

/** Has a thinker plan the turn, and gives the plan's answers for as long as it holds. */
final class Planner implements Strategy {
  /** After so many decisions a turn is probably a loop that the player likes; chance ends it. */
  static final int PATIENCE = 500;

  private final Thinker thinker;
  private final long seed;
  private final boolean inFull;
  private @Nullable Plan plan;
  private int given;

  /** See {@link Thinker#think} for {@code inFull}. */
  Planner(Thinker thinker, long seed, boolean inFull) {
    this.thinker = thinker;
    this.seed = seed;
    this.inFull = inFull;
  }

  @Override
  public int choose(View view) {
    return planFor(view).choice().pick().answer(given++);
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
      plan = new Plan(view.decision() < PATIENCE ? thinker : new Gambler(seed), view, seed, inFull);
    }
    return plan;
  }

  /** How many of the present plan's answers have been given. */
  int given() {
    return given;
  }
}

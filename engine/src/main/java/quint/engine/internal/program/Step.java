package quint.engine.internal.program;

import org.jspecify.annotations.Nullable;
import quint.engine.Origin;

/**
 * One instruction of a compiled pack. Steps are linked once, when the pack loads, and hold nothing
 * of any one game.
 */
public abstract class Step {
  /** Ends an ability, and goes back to whatever called it. */
  public static final Step RETURN =
      new Step() {
        @Override
        public Step run(StepContext game) {
          return game.leave();
        }
      };

  int id;
  private @Nullable Origin origin;
  private int needs;
  private Step skip = this;

  /** Does the step's work, and returns the step to run next, or null to stop. */
  public abstract @Nullable Step run(StepContext game);

  /** Its number in its {@link Program}, by which a paused game names it. */
  public final int id() {
    return id;
  }

  /**
   * Makes this step depend on earlier choices, each of which has a bit.
   *
   * @param needed if one of these found nothing to choose, the step is passed over
   * @param instead where the sequence then goes on
   */
  public final void dependOn(int needed, Step instead) {
    needs = needed;
    skip = instead;
  }

  /** The step to run instead when the choices with these bits found nothing, or null. */
  public final @Nullable Step insteadWithout(int missing) {
    return (needs & missing) == 0 ? null : skip;
  }

  /** Where the step is written, for traces. */
  public final @Nullable Origin origin() {
    return origin;
  }

  public final void writtenAt(Origin where) {
    origin = where;
  }

  /** Whether a frame that waits at this step belongs to a trigger that has not begun. */
  public boolean opensTrigger() {
    return false;
  }
}

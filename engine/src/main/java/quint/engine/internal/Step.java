package quint.engine.internal;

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
        public Step run(Run run) {
          return run.leave();
        }
      };

  int id;
  @Nullable Origin origin;
  int needs;
  Step skip = this;

  /** Does the step's work, and returns the step to run next, or null to stop. */
  public abstract @Nullable Step run(Run run);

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

  /** Says where the step is written, for traces. */
  public final void writtenAt(Origin where) {
    origin = where;
  }

  /** Whether a frame that waits at this step belongs to a trigger that has not begun. */
  protected boolean opensTrigger() {
    return false;
  }
}

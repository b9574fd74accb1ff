package quint.ai;

import quint.ai.internal.Strategies;
import quint.engine.Strategy;

/**
 * All that decides how a computer player plays. Equal computers give equal answers to equal views,
 * on any machine.
 *
 * @param seed its own, which should have nothing to do with the game's
 * @param effort multiplies the work of a level that {@link Level#searches}; 1 is the usual
 */
public record Computer(Level level, long seed, double effort) {
  /** The least effort that is accepted. */
  public static final double MIN_EFFORT = 0.01;

  /** The most effort that is accepted. */
  public static final double MAX_EFFORT = 1000;

  /**
   * Throws {@link IllegalArgumentException}, in words fit to show, if the effort is out of range.
   */
  public Computer {
    checkEffort(effort);
  }

  static void checkEffort(double effort) {
    if (!(effort >= MIN_EFFORT && effort <= MAX_EFFORT)) {
      throw new IllegalArgumentException("the effort must be from 0.01 to 1000, not " + effort);
    }
  }

  /** A computer at the usual effort. */
  public Computer(Level level, long seed) {
    this(level, seed, 1);
  }

  /**
   * A new player for one seat of one game. A search uses the common fork-join pool, and throws
   * {@link java.util.concurrent.CancellationException} when the asking thread is interrupted.
   */
  public Strategy strategy() {
    return Strategies.strategy(this, true);
  }
}

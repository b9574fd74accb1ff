package quint.engine.internal.program;

/** A compiled expression that gives a number. */
@FunctionalInterface
public interface Formula {
  /** No formula gives more than this, or less than its negative. */
  int LIMIT = 1_000_000;

  int of(StepContext game);

  /** The nearest number within the limit. */
  static int bounded(long value) {
    return (int) Math.max(-LIMIT, Math.min(LIMIT, value));
  }
}

package quint.engine.internal.program;

/** A compiled expression that gives a number. */
@FunctionalInterface
public interface Formula {
  /** No formula gives more than this, or less than its negative. */
  int LIMIT = 1_000_000;

  int of(StepContext game);
}

package quint.effects.internal.expression;

import quint.engine.internal.Run;

/** A compiled expression that is true or false. */
@FunctionalInterface
public interface Condition {
  Condition ALWAYS = run -> true;

  boolean holds(Run run);

  /** Whether this holds of a card that a filter looks at. */
  default boolean holdsOf(Run run, int card) {
    int outer = run.subject();
    run.lookAt(card);
    boolean holds = holds(run);
    run.lookAt(outer);
    return holds;
  }

  default Condition not() {
    return run -> !holds(run);
  }

  default Condition or(Condition other) {
    return run -> holds(run) || other.holds(run);
  }

  @SuppressWarnings("ReferenceEquality") // Leaves out a node that would only cost time.
  default Condition and(Condition other) {
    return this == ALWAYS ? other : other == ALWAYS ? this : run -> holds(run) && other.holds(run);
  }
}

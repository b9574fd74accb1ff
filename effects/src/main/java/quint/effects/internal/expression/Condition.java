package quint.effects.internal.expression;

import quint.engine.internal.program.StepContext;

/** A compiled expression that is true or false. */
@FunctionalInterface
public interface Condition {
  Condition ALWAYS = game -> true;

  boolean holds(StepContext game);

  /** Whether this holds of a card that a filter looks at. */
  default boolean holdsOf(StepContext game, int card) {
    int outer = game.subject();
    game.setSubject(card);
    boolean holds = holds(game);
    game.setSubject(outer);
    return holds;
  }

  default Condition not() {
    return game -> !holds(game);
  }

  default Condition or(Condition other) {
    return game -> holds(game) || other.holds(game);
  }

  @SuppressWarnings("ReferenceEquality") // Leaves out a node that would only cost time.
  default Condition and(Condition other) {
    return this == ALWAYS
        ? other
        : other == ALWAYS ? this : game -> holds(game) && other.holds(game);
  }
}

package quint.effects.internal.expression;

import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** A compiled expression that is true or false. */
@FunctionalInterface
public interface Condition {
  Condition ALWAYS = game -> true;

  boolean holds(StepContext game);

  /**
   * For a condition on a set, one that must hold of every part of a set that passes. Cards of mixed
   * suits can't grow into a flush, so a search need not add to them.
   */
  default Condition ofParts() {
    return ALWAYS;
  }

  /** This condition, with what {@link #ofParts} gives. */
  default Condition withParts(Condition parts) {
    record OnASet(Condition whole, Condition ofParts) implements Condition {
      @Override
      public boolean holds(StepContext game) {
        return whole.holds(game);
      }
    }
    return new OnASet(this, parts);
  }

  /** Whether this holds of a card that a filter looks at. */
  default boolean holdsOf(StepContext game, int card) {
    return Terms.valueFor(game, card, asNumber()) != 0;
  }

  /** 1 if it holds, else 0. */
  default Formula asNumber() {
    return game -> holds(game) ? 1 : 0;
  }

  default Condition not() {
    return game -> !holds(game);
  }

  default Condition or(Condition other) {
    Condition either = game -> holds(game) || other.holds(game);
    return ofParts().equals(ALWAYS) || other.ofParts().equals(ALWAYS)
        ? either
        : either.withParts(ofParts().or(other.ofParts()));
  }

  /** It leaves out a node that would only cost time. */
  default Condition and(Condition other) {
    if (equals(ALWAYS) || other.equals(ALWAYS)) {
      return equals(ALWAYS) ? other : this;
    }
    Condition both = game -> holds(game) && other.holds(game);
    Condition parts = ofParts().and(other.ofParts());
    return parts.equals(ALWAYS) ? both : both.withParts(parts);
  }
}

package quint.effects.internal.expression;

import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** A compiled expression that is true or false. */
@FunctionalInterface
public interface Condition {
  Condition ALWAYS = game -> true;

  boolean holds(StepContext game);

  /** See {@link #steady}. */
  record Steady(Condition test, Condition ofParts) implements Condition {
    @Override
    public boolean holds(StepContext game) {
      return test.holds(game);
    }

    @Override
    public long among(StepContext game, int first, long cards) {
      return cards != 0 && test.holds(game) ? cards : 0;
    }
  }

  /**
   * Which of up to 64 cards on the stack it holds of, as a filter looks at them. Asking for all at
   * once lets a part that is the same for all be worked out once. It may change the subject.
   *
   * @param cards a bit for each card to test, from the one at {@code first} on
   */
  default long among(StepContext game, int first, long cards) {
    long passing = 0;
    for (long left = cards; left != 0; left &= left - 1) {
      game.setSubject(game.cardAt(first + Long.numberOfTrailingZeros(left)));
      passing |= holds(game) ? Long.lowestOneBit(left) : 0;
    }
    return passing;
  }

  /**
   * For a condition on a set, one that must hold of every part of a set that passes. Cards of mixed
   * suits can't grow into a flush, so a search need not add to them.
   */
  default Condition ofParts() {
    return ALWAYS;
  }

  /**
   * For what {@link #ofParts} gives: false if it can't hold of a set with both these cards. It only
   * saves time.
   */
  default boolean allowsPair(StepContext game, int one, int other) {
    return true;
  }

  /** This condition, with what {@link #ofParts} gives. */
  default Condition withParts(Condition parts) {
    record OnASet(Condition whole, Condition ofParts) implements Condition {
      @Override
      public boolean holds(StepContext game) {
        return whole.holds(game);
      }
    }
    return parts.equals(ALWAYS) ? this : new OnASet(this, parts);
  }

  /** This condition, which doesn't depend on the card that a filter looks at. */
  default Condition steady() {
    return this instanceof Steady ? this : new Steady(this, ofParts());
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
    record Not(Condition test) implements Condition {
      @Override
      public boolean holds(StepContext game) {
        return !test.holds(game);
      }

      @Override
      public long among(StepContext game, int first, long cards) {
        return cards & ~test.among(game, first, cards);
      }

      @Override
      public Condition not() {
        return test;
      }
    }
    return new Not(this);
  }

  default Condition or(Condition other) {
    record Or(Condition a, Condition b) implements Condition {
      @Override
      public boolean holds(StepContext game) {
        return a.holds(game) || b.holds(game);
      }

      @Override
      public boolean allowsPair(StepContext game, int one, int other) {
        return a.allowsPair(game, one, other) || b.allowsPair(game, one, other);
      }

      @Override
      public long among(StepContext game, int first, long cards) {
        Condition sooner = b instanceof Steady ? b : a;
        long passing = sooner.among(game, first, cards);
        return passing | (b instanceof Steady ? a : b).among(game, first, cards & ~passing);
      }
    }
    Condition either = new Or(this, other);
    return ofParts().equals(ALWAYS) || other.ofParts().equals(ALWAYS)
        ? either
        : either.withParts(ofParts().or(other.ofParts()));
  }

  /** It leaves out a node that would only cost time. */
  default Condition and(Condition other) {
    record And(Condition a, Condition b) implements Condition {
      @Override
      public boolean holds(StepContext game) {
        return a.holds(game) && b.holds(game);
      }

      @Override
      public boolean allowsPair(StepContext game, int one, int other) {
        return a.allowsPair(game, one, other) && b.allowsPair(game, one, other);
      }

      @Override
      public long among(StepContext game, int first, long cards) {
        return b.among(game, first, a.among(game, first, cards));
      }
    }
    if (equals(ALWAYS) || other.equals(ALWAYS)) {
      return equals(ALWAYS) ? other : this;
    }
    return new And(this, other).withParts(ofParts().and(other.ofParts()));
  }
}

package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/**
 * A number, or a condition, that depends on nothing but a card's kind, and so is worked out for
 * every kind as the pack is compiled. Tables for the same card are combined into one.
 *
 * @param byKind its last entry is for all the later kinds, which are lasting effects
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared.
record KindTable(OneCard card, int[] byKind) implements Formula, Condition {
  /** With more kinds, a table for each expression would take too much room. */
  static final int MOST_KINDS = 512;

  /** The same table, for another card. */
  KindTable about(OneCard other) {
    return new KindTable(other, byKind);
  }

  /** The table of a formula or a condition, or null if it is none. */
  static @Nullable KindTable of(Object node) {
    return node instanceof KindTable table ? table : null;
  }

  int ofCard(StepContext game, int one) {
    int kind = CardRefs.kind(game, one);
    return byKind[kind < byKind.length ? kind : byKind.length - 1];
  }

  @Override
  public int of(StepContext game) {
    return ofCard(game, card.card(game));
  }

  @Override
  public boolean holds(StepContext game) {
    return of(game) != 0;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isOfTheSubject() {
    return card == CardProperties.SUBJECT.card();
  }

  @Override
  public long among(StepContext game, int first, long cards) {
    return isOfTheSubject()
        ? where(game, first, cards, Comparison.UNEQUAL, 0)
        : Condition.super.among(game, first, cards);
  }

  /** See {@link #among}: the cards whose number compares so with another. */
  long where(StepContext game, int first, long cards, Comparison comparison, int other) {
    long passing = 0;
    for (int at = first + Long.SIZE - Long.numberOfLeadingZeros(cards); at != first; ) {
      passing += passing + comparison.bit(ofCard(game, game.cardAt(--at)), other);
    }
    return passing & cards;
  }

  KindTable map(IntUnaryOperator change) {
    return new KindTable(card, Arrays.stream(byKind).map(change).toArray());
  }

  /**
   * The table of an operation on two nodes, if each is a constant or a table, of one card. Else
   * null.
   */
  static @Nullable KindTable combine(Object left, Object right, IntBinaryOperator operation) {
    KindTable a = of(left);
    KindTable b = of(right);
    if (a != null && b != null) {
      return a.card.equals(b.card)
          ? new KindTable(
              a.card,
              IntStream.range(0, a.byKind.length)
                  .map(kind -> operation.applyAsInt(a.byKind[kind], b.byKind[kind]))
                  .toArray())
          : null;
    } else if (a != null && right instanceof Term.Fixed fixed) {
      return a.map(each -> operation.applyAsInt(each, fixed.value()));
    }
    return b != null && left instanceof Term.Fixed fixed
        ? b.map(each -> operation.applyAsInt(fixed.value(), each))
        : null;
  }

  @Override
  public Formula asNumber() {
    return this;
  }

  @Override
  public Condition not() {
    return map(each -> each == 0 ? 1 : 0);
  }

  @Override
  public Condition and(Condition other) {
    return Objects.requireNonNullElseGet(
        combine(this, other, (a, b) -> a & b), () -> Condition.super.and(other));
  }

  @Override
  public Condition or(Condition other) {
    return Objects.requireNonNullElseGet(
        combine(this, other, (a, b) -> a | b), () -> Condition.super.or(other));
  }
}

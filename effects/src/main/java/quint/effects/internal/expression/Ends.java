package quint.effects.internal.expression;

import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/**
 * A filter that asks only whether a card is first or last, however that is put together with and,
 * or and not. It is a table of the four cases, so a row is filtered without looking at its cards.
 *
 * @param cases a bit for each of: neither, first, last, both
 */
record Ends(int cases) implements Condition {
  static final Ends FIRST = new Ends(0b1010);
  static final Ends LAST = new Ends(0b1100);

  @Override
  public boolean holds(Run run) {
    return allows(
        CardRefs.isAtEnd(run, run.subject(), false), CardRefs.isAtEnd(run, run.subject(), true));
  }

  @Override
  public Condition not() {
    return new Ends(~cases & 0b1111);
  }

  @Override
  public Condition and(Condition other) {
    return other instanceof Ends ends ? new Ends(cases & ends.cases) : Condition.super.and(other);
  }

  @Override
  public Condition or(Condition other) {
    return other instanceof Ends ends ? new Ends(cases | ends.cases) : Condition.super.or(other);
  }

  /** The cards of an area that pass. */
  Selection among(Area area) {
    return run -> {
      int player = area.side().player(run);
      push(run, Segment.of(player, area.part()));
      if (area.side().isBoth()) {
        push(run, Segment.of(player ^ 1, area.part()));
      }
    };
  }

  private void push(Run run, int segment) {
    int size = run.piles().size(segment);
    if (size > 0 && allows(true, size == 1)) {
      run.pushCard(run.piles().card(segment, 0));
    }
    for (int index = 1; allows(false, false) && index < size - 1; index++) {
      run.pushCard(run.piles().card(segment, index));
    }
    if (size > 1 && allows(false, true)) {
      run.pushCard(run.piles().card(segment, size - 1));
    }
  }

  private boolean allows(boolean first, boolean last) {
    return (cases >> ((first ? 1 : 0) + (last ? 2 : 0)) & 1) != 0;
  }
}

package quint.effects.internal.expression;

import quint.engine.internal.Cells;
import quint.engine.internal.Run;

/** A compiled expression that gives a card, as {@link CardRefs} numbers them, or none. */
public interface OneCard extends Selection {
  int card(Run run);

  @Override
  default OneCard movable() {
    return this;
  }

  @Override
  default void push(Run run) {
    int card = card(run);
    if (card != Cells.NONE) {
      run.pushCard(card);
    }
  }
}

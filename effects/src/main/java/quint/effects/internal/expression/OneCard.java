package quint.effects.internal.expression;

import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** A compiled expression that gives a card, as {@link CardRefs} numbers them, or none. */
public interface OneCard extends Selection {
  int card(StepContext game);

  @Override
  default OneCard movable() {
    return this;
  }

  @Override
  default void push(StepContext game) {
    int card = card(game);
    if (card != ReadOnlyTable.NONE) {
      game.pushCard(card);
    }
  }
}

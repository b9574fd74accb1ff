package quint.effects.internal.expression;

import java.util.Arrays;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * A filter that asks only whether a card is first or last, however that is put together with and,
 * or and not. It is a table of the four cases, so a row is filtered without looking at its cards.
 *
 * @param cases a bit for each of: neither, first, last, both
 */
record EndsFilter(int cases) implements Condition {
  static final EndsFilter FIRST = new EndsFilter(0b1010);
  static final EndsFilter LAST = new EndsFilter(0b1100);

  @Override
  public boolean holds(StepContext game) {
    return allows(
        CardRefs.isAtEnd(game, game.subject(), false),
        CardRefs.isAtEnd(game, game.subject(), true));
  }

  @Override
  public Condition not() {
    return new EndsFilter(~cases & 0b1111);
  }

  @Override
  public Condition and(Condition other) {
    return other instanceof EndsFilter ends
        ? new EndsFilter(cases & ends.cases)
        : Condition.super.and(other);
  }

  @Override
  public Condition or(Condition other) {
    return other instanceof EndsFilter ends
        ? new EndsFilter(cases | ends.cases)
        : Condition.super.or(other);
  }

  /** The cards of an area that pass. */
  Selection among(PileRef area) {
    return game -> {
      if (area.side().form() == PlayerRef.Form.BOTH && area.parts() == 1) {
        push(game, PileId.of(game.me(), area.part()));
        push(game, PileId.of(game.me() ^ 1, area.part()));
      } else if (area.isSeveral()) {
        Arrays.stream(area.piles(game)).forEach(pile -> push(game, pile));
      } else {
        push(game, area.pile(game));
      }
    };
  }

  private void push(StepContext game, int pile) {
    int size = game.table().size(pile);
    if (size > 0 && allows(true, size == 1)) {
      game.pushCard(game.table().card(pile, 0));
    }
    for (int index = 1; allows(false, false) && index < size - 1; index++) {
      game.pushCard(game.table().card(pile, index));
    }
    if (size > 1 && allows(false, true)) {
      game.pushCard(game.table().card(pile, size - 1));
    }
  }

  private boolean allows(boolean first, boolean last) {
    return (cases >> ((first ? 1 : 0) + (last ? 2 : 0)) & 1) != 0;
  }
}

package quint.effects.internal.steps.acts;

import java.util.function.Consumer;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.StoredResults;
import quint.engine.Event;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * The act of moving cards to a destination.
 *
 * @param result the local for the last card that moved, unless it is negative
 */
record MoveAction(Destination to, Event.Reason reason, int result) implements CardAction {
  MoveAction(Destination to, Event.Reason reason) {
    this(to, reason, -1);
  }

  @Override
  public void perform(StepContext game, int first, int end) {
    // A pile such as the first empty one is settled before the first card lands on it.
    int chosen = to.area().chosen() == null || first == end ? -1 : target(game, game.cardAt(first));
    for (int at = first, placed = 0; at < end; at++) {
      int card = game.cardAt(at);
      placed += move(game, card, chosen < 0 ? target(game, card) : chosen, placed) ? 1 : 0;
    }
  }

  @Override
  public Consumer<StepContext> performing(Selection cards, boolean departs) {
    if (departs || !(cards instanceof StoredResults.Local one)) {
      return CardAction.super.performing(cards, departs);
    }
    return game -> {
      int card = one.card(game);
      move(game, card, target(game, card), 0);
    };
  }

  private boolean move(StepContext game, int card, int pile, int placed) {
    int from = CardRefs.pile(game, card);
    int moved =
        goesSomewhere(game, card, pile)
            ? CardOperations.move(game, card, pile, to.index(game, placed), reason, to.faceDown())
            : ReadOnlyTable.NONE;
    if (moved != ReadOnlyTable.NONE && result >= 0) {
      game.setLocalCard(result, moved);
    }
    if (moved != ReadOnlyTable.NONE && reason == Event.Reason.PLAY && from != PileId.OUTSIDE) {
      game.reportPlay(moved, from);
    }
    return moved != ReadOnlyTable.NONE;
  }

  @Override
  public boolean affects(StepContext game, int card) {
    return CardAction.super.affects(game, card) && goesSomewhere(game, card, target(game, card));
  }

  @Override
  public int target(StepContext game, int card) {
    return to.area().pileFor(game, card);
  }

  @Override
  public int detail(StepContext game, int card) {
    return reason.ordinal();
  }

  private boolean goesSomewhere(StepContext game, int card, int pile) {
    boolean reorders = to.given() || to.slot() != null || reason == Event.Reason.PLAY;
    return reorders || CardRefs.pile(game, card) != pile;
  }
}

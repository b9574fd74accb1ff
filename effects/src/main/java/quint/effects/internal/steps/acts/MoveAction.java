package quint.effects.internal.steps.acts;

import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.StoredResults;
import quint.engine.Event;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** The act of moving cards to a destination. */
final class MoveAction extends CardAction {
  private final Destination to;
  private final Event.Reason reason;
  private final boolean reorders;
  private final int result;

  MoveAction(Destination to, Event.Reason reason, Scope scope) {
    this(to, reason, scope, -1);
  }

  /** An act that stores the last card that moved in a local, unless that is negative. */
  MoveAction(Destination to, Event.Reason reason, Scope scope, int result) {
    super(TriggerTime.BEFORE_MOVE, scope);
    this.to = to;
    this.reason = reason;
    this.reorders = to.given() || to.slot() != null || reason == Event.Reason.PLAY;
    this.result = result;
  }

  @Override
  void perform(StepContext game, int first, int end) {
    // A pile such as the first empty one is settled before the first card lands on it.
    int chosen = to.area().chosen() == null || first == end ? -1 : target(game, game.cardAt(first));
    for (int at = first, placed = 0; at < end; at++) {
      int card = game.cardAt(at);
      placed += move(game, card, chosen < 0 ? target(game, card) : chosen, placed) ? 1 : 0;
    }
  }

  @Override
  Step performing(Selection cards, Step next, Linker linker) {
    if (notesDepartures() || !(cards instanceof StoredResults.Local one)) {
      return super.performing(cards, next, linker);
    }
    return linker.add(
        new Step() {
          @Override
          public Step run(StepContext game) {
            int card = one.card(game);
            move(game, card, target(game, card), 0);
            return next;
          }
        });
  }

  private boolean move(StepContext game, int card, int pile, int placed) {
    int moved =
        goesSomewhere(game, card, pile)
            ? CardOperations.move(game, card, pile, to.index(game, placed), reason, to.faceDown())
            : ReadOnlyTable.NONE;
    if (moved != ReadOnlyTable.NONE && result >= 0) {
      game.setLocalCard(result, moved);
    }
    return moved != ReadOnlyTable.NONE;
  }

  @Override
  boolean affects(StepContext game, int card) {
    return super.affects(game, card) && goesSomewhere(game, card, target(game, card));
  }

  @Override
  int target(StepContext game, int card) {
    return to.area().pileFor(game, card);
  }

  @Override
  int detail(StepContext game, int card) {
    return reason.ordinal();
  }

  private boolean goesSomewhere(StepContext game, int card, int pile) {
    return reorders || CardRefs.pile(game, card) != pile;
  }
}

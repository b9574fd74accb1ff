package quint.effects.internal.steps;

import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.engine.Event;
import quint.engine.internal.Cells;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;

/** The act of moving cards to a destination. */
class Moving extends Act {
  private final Destination to;
  private final Event.Reason reason;

  Moving(Destination to, Event.Reason reason, Scope scope) {
    super(Moment.BEFORE_MOVE, scope);
    this.to = to;
    this.reason = reason;
  }

  /** Is told of each card that has moved. */
  void moved(Run run, int card) {}

  @Override
  final void perform(Run run, int first, int end) {
    for (int at = first, placed = 0; at < end; at++) {
      int card = run.cardAt(at);
      int segment = target(run, card);
      if (goesSomewhere(run, card, segment)) {
        int moved = Deeds.move(run, card, segment, to.index(run, placed), reason);
        if (moved != Cells.NONE) {
          placed++;
          moved(run, moved);
        }
      }
    }
  }

  @Override
  final boolean affects(Run run, int card) {
    return super.affects(run, card) && goesSomewhere(run, card, target(run, card));
  }

  @Override
  final int target(Run run, int card) {
    return Destination.segment(run, to.area(), card);
  }

  @Override
  final int detail(Run run, int card) {
    return reason.ordinal();
  }

  private boolean goesSomewhere(Run run, int card, int segment) {
    return to.given()
        || to.slot() != null
        || reason == Event.Reason.PLAY
        || CardRefs.segment(run, card) != segment;
  }
}

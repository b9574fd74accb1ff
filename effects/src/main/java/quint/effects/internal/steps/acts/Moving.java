package quint.effects.internal.steps.acts;

import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Results;
import quint.engine.Event;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** The act of moving cards to a destination. */
final class Moving extends Act {
  private final Destination to;
  private final Event.Reason reason;
  private final boolean reorders;
  private final int result;

  Moving(Destination to, Event.Reason reason, Scope scope) {
    this(to, reason, scope, -1);
  }

  /** An act that stores the last card that moved in a local, unless that is negative. */
  Moving(Destination to, Event.Reason reason, Scope scope, int result) {
    super(Moment.BEFORE_MOVE, scope);
    this.to = to;
    this.reason = reason;
    this.reorders = to.given() || to.slot() != null || reason == Event.Reason.PLAY;
    this.result = result;
  }

  @Override
  void perform(Run run, int first, int end) {
    for (int at = first, placed = 0; at < end; at++) {
      placed += move(run, run.cardAt(at), placed) ? 1 : 0;
    }
  }

  @Override
  Step performing(Selection cards, Step next, Linker linker) {
    if (!(cards instanceof Results.Local one)) {
      return super.performing(cards, next, linker);
    }
    return linker.add(
        new Step() {
          @Override
          public Step run(Run run) {
            move(run, one.card(run), 0);
            return next;
          }
        });
  }

  private boolean move(Run run, int card, int placed) {
    int segment = target(run, card);
    int moved =
        goesSomewhere(run, card, segment)
            ? Deeds.move(run, card, segment, to.index(run, placed), reason)
            : Cells.NONE;
    if (moved != Cells.NONE && result >= 0) {
      run.setLocal(result, Frames.cellOf(moved));
    }
    return moved != Cells.NONE;
  }

  @Override
  boolean affects(Run run, int card) {
    return super.affects(run, card) && goesSomewhere(run, card, target(run, card));
  }

  @Override
  int target(Run run, int card) {
    return to.area().segmentFor(run, card);
  }

  @Override
  int detail(Run run, int card) {
    return reason.ordinal();
  }

  private boolean goesSomewhere(Run run, int card, int segment) {
    return reorders || CardRefs.segment(run, card) != segment;
  }
}

package quint.effects.internal.script;

import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.internal.Moment;

/** What a trigger can wait for. A reason narrows a move; without one, any move will do. */
enum Awaited {
  CARD_MOVES(Moment.BEFORE_MOVE, Moment.MOVED, null, "moves", "move"),
  CARD_DRAWN(Moment.BEFORE_MOVE, Moment.MOVED, Event.Reason.DRAW, "is drawn", "be drawn"),
  CARD_DISCARDED(
      Moment.BEFORE_MOVE, Moment.MOVED, Event.Reason.DISCARD, "is discarded", "be discarded"),
  CARD_PLAYED(Moment.BEFORE_PLAY, Moment.PLAYED, null, "is played", "be played"),
  VALUE_CHANGES(
      Moment.BEFORE_VALUE_CHANGE,
      Moment.VALUE_CHANGED,
      null,
      "changes in value",
      "change in value"),
  TURN_STARTS(null, Moment.TURN_START, null, "start", ""),
  TURN_ENDS(null, Moment.TURN_END, null, "end", "");

  final @Nullable Moment before;
  final Moment after;
  final Event.@Nullable Reason reason;
  final String does;
  final String would;

  Awaited(
      @Nullable Moment before,
      Moment after,
      Event.@Nullable Reason reason,
      String does,
      String would) {
    this.before = before;
    this.after = after;
    this.reason = reason;
    this.does = does;
    this.would = would;
  }
}

package quint.effects.internal.script;

import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Names;
import quint.engine.Event;
import quint.engine.internal.program.TriggerTime;

/** What a trigger can wait for. A type with a reason matches only the moves with that reason. */
enum TriggerType {
  CARD_MOVES(TriggerTime.BEFORE_MOVE, TriggerTime.MOVED, null, "moves", "move"),
  CARD_DRAWN(TriggerTime.BEFORE_MOVE, TriggerTime.MOVED, Event.Reason.DRAW, "is drawn", "be drawn"),
  CARD_DISCARDED(
      TriggerTime.BEFORE_MOVE,
      TriggerTime.MOVED,
      Event.Reason.DISCARD,
      "is discarded",
      "be discarded"),
  CARD_GAINED(null, TriggerTime.MOVED, Event.Reason.CREATE, "is gained", ""),
  CARD_REMOVED(
      TriggerTime.BEFORE_MOVE,
      TriggerTime.MOVED,
      Event.Reason.REMOVE,
      "is removed from the game",
      "be removed from the game"),
  CARD_PLAYED(TriggerTime.BEFORE_PLAY, TriggerTime.PLAYED, null, "is played", "be played"),
  VALUE_CHANGES(
      TriggerTime.BEFORE_VALUE_CHANGE, TriggerTime.VALUE_CHANGED, null, "changes", "change"),
  ABILITY_USED(
      TriggerTime.BEFORE_VERB,
      TriggerTime.VERB_DONE,
      null,
      "has an ability used",
      "have an ability used"),
  TURN_STARTS(null, TriggerTime.TURN_START, null, "start", ""),
  TURN_ENDS(null, TriggerTime.TURN_END, null, "end", "");

  final @Nullable TriggerTime before;
  final TriggerTime after;
  final Event.@Nullable Reason reason;
  final String does;
  final String would;

  TriggerType(
      @Nullable TriggerTime before,
      TriggerTime after,
      Event.@Nullable Reason reason,
      String does,
      String would) {
    this.before = before;
    this.after = after;
    this.reason = reason;
    this.does = does;
    this.would = would;
  }

  /** The word in a pack, such as {@code card-drawn}. */
  String word() {
    return Names.normal(name());
  }

  /** What to call the card that it happens to, such as "the drawn card". */
  String card() {
    return switch (this) {
      case CARD_MOVES -> "the moving card";
      case VALUE_CHANGES -> "the changing card";
      case ABILITY_USED -> "the used card";
      default -> "the " + word().replace("card-", "") + " card";
    };
  }

  boolean isAboutATurn() {
    return this == TURN_STARTS || this == TURN_ENDS;
  }

  /** The verb for it as something that the card's holder does, or null if it is no such thing. */
  @Nullable String action() {
    return switch (this) {
      case CARD_DRAWN -> "draw";
      case CARD_GAINED -> "gain";
      case CARD_PLAYED -> "play";
      case ABILITY_USED -> "use";
      default -> null;
    };
  }
}

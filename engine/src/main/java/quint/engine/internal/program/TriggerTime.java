package quint.engine.internal.program;

/** The points in a game at which triggers run. */
public enum TriggerTime {
  BEFORE_MOVE,
  MOVED,
  BEFORE_PLAY,
  PLAYED,
  BEFORE_VALUE_CHANGE,
  VALUE_CHANGED,
  /** Before one of the pack's verbs, or an activated ability. */
  BEFORE_VERB,
  VERB_DONE,
  TURN_START,
  TURN_END;

  public boolean isBefore() {
    return this == BEFORE_MOVE
        || this == BEFORE_PLAY
        || this == BEFORE_VALUE_CHANGE
        || this == BEFORE_VERB;
  }
}

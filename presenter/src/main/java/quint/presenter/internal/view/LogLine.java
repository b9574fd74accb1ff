package quint.presenter.internal.view;

import quint.engine.PlayerId;

/**
 * One line of a game's log.
 *
 * @param id larger than that of every line before it
 * @param turn the turn of a move, which was {@code active}'s; set-up is turn 0
 */
public record LogLine(int id, Kind kind, String text, int turn, PlayerId active) {
  /** An undo takes only moves, and the notes of bots on them, out of the log. */
  public enum Kind {
    MOVE,
    CHAT,
    NOTE,
    BOT_NOTE
  }
}

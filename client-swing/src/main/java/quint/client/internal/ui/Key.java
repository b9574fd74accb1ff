package quint.client.internal.ui;

import java.awt.event.KeyEvent;

/**
 * A key press.
 *
 * @param code one of {@link KeyEvent}'s {@code VK_} constants
 * @param command whether Ctrl, or Command on a Mac, is down
 */
public record Key(int code, boolean shift, boolean command) {
  public static Key of(int code) {
    return new Key(code, false, false);
  }

  /** Whether this is that key, without Ctrl. */
  public boolean is(int other) {
    return code == other && !command;
  }

  /** Whether this is that key with Ctrl. */
  public boolean isCommand(int other) {
    return code == other && command;
  }

  /** Whether this is Enter or Space. */
  boolean confirms() {
    return is(KeyEvent.VK_ENTER) || is(KeyEvent.VK_SPACE);
  }

  /** -1 for Left, 1 for Right, else 0. */
  public int across() {
    return is(KeyEvent.VK_LEFT) ? -1 : is(KeyEvent.VK_RIGHT) ? 1 : 0;
  }

  /** -1 for Up, 1 for Down, else 0. */
  public int down() {
    return is(KeyEvent.VK_UP) ? -1 : is(KeyEvent.VK_DOWN) ? 1 : 0;
  }
}

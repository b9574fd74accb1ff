package quint.client.internal.game;

/**
 * A menu item or a button.
 *
 * @param key the {@link KeyEvent} code of a letter that does it too, or 0
 */
public record Action(String label, int key, Runnable run) {
  public Action(String label, Runnable run) {
    this(label, 0, run);
  }
}

package quint.client.internal.ui;

/** A dialog that holds a menu. Choosing an item closes it. */
public class MenuDialog extends Dialog {
  private final Menu menu = new Menu();

  public MenuDialog(String title, String text) {
    super(title, text);
    content(menu, 0);
  }

  /** Adds an item, with the name of its key at the right. */
  public final void item(String label, String key, Runnable action) {
    menu.item(label, () -> closeAndRun(action)).detail(() -> key);
    setContentHeight(menu.height());
  }
}

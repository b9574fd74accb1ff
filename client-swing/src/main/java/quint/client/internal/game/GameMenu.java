package quint.client.internal.game;

import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;

/** The menu over a game. Choosing an item closes it. */
final class GameMenu extends Dialog {
  private final Menu menu = new Menu();

  GameMenu() {
    super("Menu", "");
    width(170).content(menu, 0);
  }

  void item(String label, String key, Runnable action) {
    menu.item(
            label,
            () -> {
              close();
              action.run();
            })
        .detail(() -> key);
    setContentHeight(menu.height());
  }
}

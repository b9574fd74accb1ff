package quint.client.internal.title;

import quint.client.internal.app.App;
import quint.client.internal.app.PackChooser;
import quint.client.internal.ui.MenuDialog;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.presenter.internal.Tutorial;

/** Lists the games that have a tutorial, the user's own included, and starts one. */
final class TutorialMenu extends MenuDialog {
  private final App app;
  private final PackChooser packs;

  TutorialMenu(App app) {
    super("Tutorial", "Which game would you like to learn?");
    this.app = app;
    packs = new PackChooser(app, loaded -> list());
  }

  private void list() {
    for (PackChooser.Entry entry : packs.entries()) {
      Pack pack = entry.pack().filter(Tutorial::teaches).orElse(null);
      if (pack != null) {
        item(entry.title(), "", () -> app.navigator().tutorial(entry.source()));
      }
    }
    layout();
    firstFocus().ifPresent(Widget::focus);
  }
}

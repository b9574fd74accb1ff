package quint.client.internal.editor;

import java.util.Map;
import java.util.function.Consumer;
import quint.client.internal.app.App;
import quint.client.internal.app.OptionsDialog;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Refusal;

/** Asks for the edited position's number of players and its options. */
final class SetupDialog extends Dialog {
  private final App app;
  private Pack chosen;

  SetupDialog(App app, Pack pack, Consumer<GameSetup> apply) {
    super(
        "Players and options",
        "The cards stay where they are if they can. For other players, they are dealt again.");
    this.app = app;
    this.chosen = pack;
    Menu menu = new Menu();
    if (pack.playerCounts().size() > 1) {
      menu.choice(
          "Players",
          pack.playerCounts(),
          String::valueOf,
          () -> chosen.setup().players(),
          players -> change(new GameSetup(players, Map.of())));
    }
    if (!pack.options().isEmpty()) {
      menu.item("Options…", () -> app.push(new OptionsDialog(app, () -> chosen, this::change)));
    }
    content(menu, menu.height())
        .button("Apply", () -> apply.accept(chosen.setup()))
        .button("Cancel", () -> {});
  }

  private void change(GameSetup changes) {
    try {
      chosen = chosen.with(changes);
    } catch (Refusal | BadInput refused) {
      app.failed("That can't be set", refused);
    }
  }
}

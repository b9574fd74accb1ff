package quint.client.internal.app;

import java.nio.file.Path;
import java.util.function.Consumer;
import quint.client.internal.ui.Clipboard;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.Positions;

/** Copies and pastes positions, and tells the user how that went. */
public final class PositionClipboard {
  private PositionClipboard() {}

  /** Copies text, and says whether that worked. */
  public static void copy(App app, String text, String what) {
    app.notice(
        Clipboard.copy(text)
            ? what + " is on the clipboard."
            : "The clipboard can't be used just now.");
  }

  public static void copyPosition(App app, Pack pack, Transcript game) {
    app.inBackground(
        "Can't copy this",
        () -> Positions.write(pack, game),
        text -> copy(app, text, "The position"));
  }

  public static void pastePosition(App app, Consumer<Position> pasted) {
    String text = Clipboard.paste().orElse("");
    if (text.isBlank()) {
      app.notice("There is no position on the clipboard.");
    } else {
      app.inBackground(
          "Can't paste this",
          () -> new Positions(app.packs()).parse("clipboard", text, Path.of("")),
          pasted);
    }
  }
}

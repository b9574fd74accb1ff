package quint.client.internal.shell;

import java.nio.file.Path;
import java.util.function.Consumer;
import quint.client.internal.ui.Clipboard;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.Positions;

/** Positions on their way to and from the clipboard. */
public final class PositionClipboard {
  private PositionClipboard() {}

  /** Copies text, and says whether that worked. */
  public static void copy(Shell shell, String text, String what) {
    shell.notice(
        Clipboard.copy(text)
            ? what + " is on the clipboard."
            : "The clipboard can't be used just now.");
  }

  public static void copyPosition(Shell shell, Pack pack, Transcript game) {
    shell.inBackground(
        "Can't copy this",
        () -> Positions.write(pack, game),
        text -> copy(shell, text, "The position"));
  }

  public static void pastePosition(Shell shell, Consumer<Position> pasted) {
    String text = Clipboard.paste().orElse("");
    if (text.isBlank()) {
      shell.notice("There is no position on the clipboard.");
    } else {
      shell.inBackground(
          "Can't paste this",
          () -> new Positions(shell.packs()).parse("clipboard", text, Path.of("")),
          pasted);
    }
  }
}

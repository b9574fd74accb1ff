package quint.client.internal.app;

import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import quint.client.internal.ui.Dialog;
import quint.engine.Refusal;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.saves.internal.SaveNames;

/** The window's {@code --force}: the question that comes before a named file is replaced. */
public final class ReplaceDialog {
  private ReplaceDialog() {}

  /**
   * Writes a file, or one beside it, asking first if it is there. The user is told how it went.
   *
   * @param write is run on the disk's thread
   * @param saved is run afterwards on the window's, unless the write failed
   */
  public static void ifAgreed(
      App app, Path file, FileKind kind, BiConsumer<OutputGuard, Path> write, Runnable saved) {
    if (!Files.exists(file)) {
      write(app, file, false, write, saved);
      return;
    }
    String other = kind.wouldDestroy(file) ? ", and is not " + kind.name() : "";
    app.push(
        new Dialog("Replace?", file + " is already there" + other + ".")
            .button(
                "Keep both", () -> write(app, SaveNames.unusedBeside(file), false, write, saved))
            .button("Replace", () -> write(app, file, true, write, saved))
            .button("Cancel", () -> {}));
  }

  private static void write(
      App app, Path file, boolean force, BiConsumer<OutputGuard, Path> write, Runnable saved) {
    app.onDisk(
        () -> {
          List<String> notices = new ArrayList<>(List.of("Saved as " + file + "."));
          try {
            write.accept(new OutputGuard(notices::add).force(force), file);
            app.notice(String.join(" ", notices));
            EventQueue.invokeLater(saved);
          } catch (Refusal refused) {
            EventQueue.invokeLater(
                () -> app.message("Not saved", String.valueOf(refused.getMessage())));
          }
        });
  }
}

package quint.client.internal.app;

import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.TextField;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.Save;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.saves.internal.SaveNames;

/**
 * Asks for a file's name, asks again if that file is already there, and says how the saving went.
 *
 * @param write runs on the disk's thread
 * @param saved runs afterwards on Swing's, unless the write failed
 */
public record FileSaver(
    App app, FileKind kind, BiConsumer<OutputGuard, Path> write, Runnable saved) {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT);

  public static void saveGame(App app, Save game) {
    String pack = game.header().pack().name();
    String suggested = pack + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    Dialog dialog = new Dialog("Save", "Name this save, or give a whole path.");
    BiConsumer<OutputGuard, Path> write =
        (guard, file) -> guard.save(file, game.header(), game.transcript());
    new FileSaver(app, FileKind.SAVE, write, () -> {})
        .ask(dialog, suggested, pack, SaveNames.EXTENSION);
  }

  public static void savePosition(App app, Pack pack, Transcript position, Runnable saved) {
    // A user who answers "Replace" may overwrite a plain position. Only a puzzle is protected.
    FileKind kind = FileKind.POSITION.keeping(FileKind.PUZZLE.isOne());
    Dialog dialog = new Dialog("Save the position", "Name it, or give a whole path.");
    BiConsumer<OutputGuard, Path> write =
        (guard, file) -> guard.write(file, kind, Positions.write(pack, position));
    new FileSaver(app, kind, write, saved)
        .ask(dialog, pack.name() + "-position", "position", ".yaml", ".yml");
  }

  private void ask(Dialog dialog, String suggested, String ifBlank, String... endings) {
    TextField name = new TextField("Name", 1024);
    name.setText(suggested);
    name.selectAll();
    app.push(
        dialog.input(name, "Save", typed -> saveAs(typed.isBlank() ? ifBlank : typed, endings)));
  }

  /** A name that has none of the endings gets the first. */
  private void saveAs(String name, String... endings) {
    try {
      Path named = FilePicker.resolve(app.savesFolder(), name);
      confirmAndWrite(
          FilePicker.endingIn(endings).test(named) ? named : Path.of(named + endings[0]));
    } catch (InvalidPathException bad) {
      app.message("Not saved", "A file can't have that name: " + bad.getReason());
    }
  }

  private void confirmAndWrite(Path file) {
    if (!Files.exists(file)) {
      writeTo(file, false);
      return;
    }
    String other = kind.wouldDestroy(file) ? ", and is not " + kind.name() : "";
    app.push(
        new Dialog("Replace?", file + " is already there" + other + ".")
            .button("Keep both", () -> writeTo(SaveNames.unusedBeside(file), false))
            .button("Replace", () -> writeTo(file, true))
            .button("Cancel", () -> {}));
  }

  private void writeTo(Path file, boolean force) {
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

package quint.client.internal.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.ReplaceDialog;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.TextField;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.internal.FileKind;
import quint.saves.internal.SaveNames;

/** Asks for a name, and saves a game under it. */
public final class SaveDialog extends Dialog {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT);

  private final App app;
  private final SaveHeader header;
  private final Transcript transcript;

  public SaveDialog(App app, SaveHeader header, Transcript transcript) {
    super("Save", "Name this save, or give a whole path.");
    this.app = app;
    this.header = header;
    this.transcript = transcript;
    TextField name = new TextField("Name", 1024);
    name.setText(
        header.pack().name() + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault())));
    name.selectAll();
    name.onEnter(
        typed -> {
          close();
          saveAs(typed);
        });
    content(name, TextField.HEIGHT)
        .button("Save", () -> saveAs(name.text()))
        .button("Cancel", () -> {});
  }

  private void saveAs(String typed) {
    String name = typed.isBlank() ? header.pack().name() : typed.strip();
    try {
      Path named = FilePicker.resolve(app.savesFolder(), name);
      Path file =
          FilePicker.endingIn(SaveNames.EXTENSION).test(named)
              ? named
              : Path.of(named + SaveNames.EXTENSION);
      ReplaceDialog.ifAgreed(
          app,
          file,
          FileKind.SAVE,
          (guard, chosen) -> guard.save(chosen, header, transcript),
          () -> {});
    } catch (InvalidPathException bad) {
      app.message("Not saved", "A file can't have that name: " + bad.getReason());
    }
  }
}

package quint.client.internal.app;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Pen;
import quint.saves.internal.UserFolder;

/** What the player sees after an unexpected error. */
final class CrashReport extends Dialog {
  CrashReport(App app, Throwable failure) {
    super("Something went wrong", text(app, failure));
    width(360);
    button("Back to the title", () -> {});
    button("Copy this and go back", () -> Clipboard.copy(withTrace(app, failure)));
    button("Quit", app::quit);
  }

  /** The screen below is not painted, since painting it may be what failed. */
  @Override
  protected boolean isOverlay() {
    return false;
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.DARK);
    super.paint(pen);
  }

  private static String text(App app, Throwable failure) {
    Path autosaves = app.autosaves().folder();
    Path log = UserFolder.log(app.userFolder());
    return "Quint hit an error of its own."
        + (Files.isWritable(autosaves)
            ? " Any game that you were playing is saved: Continue takes it up again.\n\nAutosaves: "
            : "\n\nNo game has been saved in ")
        + autosaves
        + (Files.isWritable(log) ? "\nLog: " : "\nNo log could be written to ")
        + log
        + "\n\n"
        + failure;
  }

  private static String withTrace(App app, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return text(app, failure) + "\n\n" + trace;
  }
}

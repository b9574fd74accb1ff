package quint.client.internal.shell;

import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;

/** What the player sees after an unexpected error. */
final class CrashReport extends Dialog {
  CrashReport(Shell shell, Throwable failure) {
    super("Something went wrong", text(shell, failure));
    width(360);
    button("Back to the title", () -> {});
    button("Copy this and go back", () -> Clipboard.copy(text(shell, failure)));
    button("Quit", shell::quit);
  }

  private static String text(Shell shell, Throwable failure) {
    return "Quint hit an error of its own. Your game is safe: Continue takes it up again.\n\nAutosaves: "
        + shell.autosaves().folder()
        + "\nLog: "
        + shell.userFolder().resolve("logs").resolve("quint.log")
        + "\n\n"
        + failure;
  }
}

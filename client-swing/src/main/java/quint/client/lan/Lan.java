package quint.client.lan;

import quint.client.shell.Shell;
import quint.saves.GameFile;

/** The ways into network play. */
public final class Lan {
  private Lan() {}

  /** Opens the screen for hosting or joining. */
  public static void open(Shell shell) {
    shell.notice("LAN play is not built yet.");
  }

  /** Starts the booth mode. */
  public static void expo(Shell shell) {
    open(shell);
  }

  /** Takes up an unfinished network game again. */
  public static void resume(Shell shell, GameFile save) {
    open(shell);
  }
}

package quint.client.timeline;

import quint.client.shell.Shell;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.GameFile;
import quint.saves.SaveHeader;

/** The ways into the timeline and its tools. Each pushes a screen over the present one. */
public final class Timeline {
  private Timeline() {}

  /** Opens a save or a position. It may be damaged, or an unfinished network game. */
  public static void open(Shell shell, GameFile file) {
    shell.notice("The timeline is not built yet.");
  }

  /** Opens a game that is being played, at its last event. */
  public static void open(Shell shell, SaveHeader seats, Transcript game) {
    shell.notice("The timeline is not built yet.");
  }

  /** Reviews a finished game. */
  public static void review(Shell shell, SaveHeader seats, Transcript game) {
    open(shell, seats, game);
  }

  /** Opens the table editor on the table that a game has reached. */
  public static void edit(Shell shell, Pack pack, Transcript game) {
    shell.notice("The table editor is not built yet.");
  }
}

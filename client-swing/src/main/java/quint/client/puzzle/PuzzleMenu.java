package quint.client.puzzle;

import quint.client.shell.Shell;
import quint.saves.GameFile;

/** The ways into puzzles. */
public final class PuzzleMenu {
  private PuzzleMenu() {}

  /** Opens the choice of puzzle modes. */
  public static void open(Shell shell) {
    shell.notice("Puzzles are not built yet.");
  }

  /** Plays a position that has a {@code puzzle:} section. */
  public static void open(Shell shell, GameFile file) {
    open(shell);
  }
}

package quint.client.internal.files;

import java.nio.file.Path;
import quint.client.internal.lan.Lan;
import quint.client.internal.local.LocalGame;
import quint.client.internal.puzzle.PuzzleMenu;
import quint.client.internal.shell.DamagedSave;
import quint.client.internal.shell.OpeningOverlay;
import quint.client.internal.shell.PositionClipboard;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.timeline.Timeline;
import quint.effects.Pack;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** Opens a save or a position on the screen that suits it. */
public final class GameOpener {
  private GameOpener() {}

  /** Reads a file in the background, then opens it. */
  public static void open(Shell shell, Path file) {
    OpeningOverlay.cover(
        shell, () -> new GameFiles(shell.packs()).salvage(file), read -> open(shell, read));
  }

  /** Opens a file that has been read, asking first if only a part of it is good. */
  public static void open(Shell shell, GameFile file) {
    DamagedSave.ifAccepted(shell, file, () -> start(shell, file));
  }

  /** Plays the position on the clipboard. */
  public static void paste(Shell shell) {
    PositionClipboard.pastePosition(
        shell,
        position ->
            shell.switchTo(fromPosition(shell, position.pack(), position.transcript()).screen()));
  }

  private static void start(Shell shell, GameFile file) {

    if (file.onlyViewer().isPresent()) {
      Lan.resume(shell, file);
    } else if (file.puzzle().isPresent()) {
      PuzzleMenu.open(shell, file);
    } else if (file.table().winner() != null) {
      Timeline.open(shell, file);
    } else {
      shell.switchTo(
          file.header()
              .map(header -> new LocalGame(shell, header, file.transcript()).loadedFrom(file))
              .orElseGet(() -> fromPosition(shell, file.pack(), file.transcript()))
              .screen());
    }
  }

  /** The person takes the side that is to move, against the level that they last chose. */
  private static LocalGame fromPosition(Shell shell, Pack pack, Transcript transcript) {
    SavedSeat person = SavedSeat.human("");
    SavedSeat computer = LocalGame.computer(shell.settings().get(Setting.LEVEL));
    boolean first = transcript.table().active() == Player.PLAYER1;
    return new LocalGame(
        shell,
        new SaveHeader(pack, first ? person : computer, first ? computer : person),
        transcript);
  }
}

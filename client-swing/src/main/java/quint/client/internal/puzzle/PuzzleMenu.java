package quint.client.internal.puzzle;

import java.util.function.Function;
import java.util.function.Supplier;
import quint.client.internal.game.GameSlot;
import quint.client.internal.shell.OpeningOverlay;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.presenter.internal.PuzzleSession;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.SinglePuzzle;
import quint.saves.internal.GameFile;

/** The ways into puzzles. */
public final class PuzzleMenu {
  private PuzzleMenu() {}

  /** Opens the choice of puzzle modes. */
  public static void open(Shell shell) {
    OpeningOverlay.cover(
        shell,
        () ->
            Packs.bundled().stream()
                .map(shell.packs()::load)
                .filter(pack -> !Tier.of(pack).isEmpty())
                .toList(),
        packs -> shell.push(new ModesScreen(shell, packs)));
  }

  /** Plays a position that has a {@code puzzle:} section. */
  public static void open(Shell shell, GameFile file) {
    shell.inBackground(
        "Can't play this puzzle",
        () -> Puzzle.of(file),
        puzzle -> start(shell, () -> SinglePuzzle.of(puzzle)));
  }

  /** Plays a mode that is made from the player's progress with a pack. */
  public static void play(Shell shell, Pack pack, Function<PuzzleProgress, PuzzleMode> mode) {
    PuzzleProgress progress = progress(shell, pack);
    start(shell, () -> mode.apply(progress));
  }

  static void start(Shell shell, Supplier<PuzzleMode> mode) {
    new PuzzleSession(new GameSlot(shell, shell::push), mode).start();
  }

  static PuzzleProgress progress(Shell shell, Pack pack) {
    return new PuzzleProgress(shell.userFolder(), pack, shell::onDisk, shell::notice);
  }
}

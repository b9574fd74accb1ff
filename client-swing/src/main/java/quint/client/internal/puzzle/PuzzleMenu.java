package quint.client.internal.puzzle;

import java.util.function.Function;
import java.util.function.Supplier;
import quint.client.internal.app.App;
import quint.client.internal.game.GameSlot;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.presenter.internal.PuzzleSession;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.SinglePuzzle;
import quint.saves.internal.GameFile;

/** Opens the puzzle screens. */
public final class PuzzleMenu {
  private PuzzleMenu() {}

  /** Opens the choice of puzzle modes. */
  public static void open(App app) {
    app.prepare(
        () ->
            Packs.bundled().stream()
                .map(app.packs()::load)
                .filter(pack -> !Tier.of(pack).isEmpty())
                .toList(),
        packs -> app.push(new ModesScreen(app, packs)));
  }

  /** Plays a position that has a {@code puzzle:} section. */
  public static void open(App app, GameFile file) {
    app.inBackground(
        "Can't play this puzzle",
        () -> Puzzle.of(file),
        puzzle -> start(app, () -> SinglePuzzle.of(puzzle)));
  }

  /** Plays a mode that is made from the player's progress with a pack. */
  public static void play(App app, Pack pack, Function<PuzzleProgress, PuzzleMode> mode) {
    PuzzleProgress progress = progress(app, pack);
    start(app, () -> mode.apply(progress));
  }

  static void start(App app, Supplier<PuzzleMode> mode) {
    new PuzzleSession(new GameSlot(app, app::push), mode).start();
  }

  static PuzzleProgress progress(App app, Pack pack) {
    return new PuzzleProgress(app.userFolder(), pack, app::onDisk, app::notice);
  }
}

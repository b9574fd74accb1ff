package quint.presenter.internal;

import quint.engine.Table;
import quint.presenter.internal.view.PuzzleStatus;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleRound;
import quint.puzzles.internal.modes.Race;

/** What an attempt at a puzzle and the showing of its solution have in common. */
interface PuzzleGameMode extends GameMode {
  PuzzleRound round();

  @Override
  default PuzzleStatus puzzle(Table table) {
    Puzzle puzzle = round().puzzle();
    PuzzleMode mode = round().mode();
    int left = puzzle.turnsLeft(table);
    String task =
        left == puzzle.turns() || table.result() != null
            ? puzzle.task()
            : left == 1 ? "Last turn" : left + " turns left";
    return new PuzzleStatus(
        mode.name(),
        mode.status(),
        task,
        mode.timeLeft().map(Race::clock).orElse(""),
        puzzle.info());
  }
}

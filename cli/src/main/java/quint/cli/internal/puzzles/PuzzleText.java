package quint.cli.internal.puzzles;

import java.util.ArrayList;
import java.util.List;
import quint.cli.internal.Line;
import quint.cli.internal.Style;
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.text.Narrator;
import quint.puzzles.internal.Puzzle;

/** Puzzles and solutions in words. */
final class PuzzleText {
  private static final Narrator NAMES = new Narrator("You", "Opponent");

  private PuzzleText() {}

  static List<Line> table(Puzzle puzzle, int columns) {
    return new TableDrawing(puzzle.pack(), NAMES, columns).lines(puzzle.table(), Puzzle.SOLVER);
  }

  /** A numbered line for each turn. */
  static List<Line> moves(List<String> moves, int columns) {
    List<Line> lines = new ArrayList<>();
    for (int turn = 0; turn < moves.size(); turn++) {
      Line number = Line.of("  " + (turn + 1) + ". ", Style.FAINT);
      lines.addAll(number.thenWrapped(moves.get(turn) + ".", Style.PLAIN, columns));
    }
    return lines;
  }
}

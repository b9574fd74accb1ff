package quint.cli.internal.puzzles;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.cli.internal.Line;
import quint.cli.internal.Style;
import quint.cli.internal.play.TableDrawing;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.PuzzleInfo;

/** Puzzles and solutions in words. */
final class PuzzleText {
  static final Narrator NAMES = new Narrator("You", "Opponent");

  private PuzzleText() {}

  /** Such as "Win in 2 turns Tier 3: Room · difficulty 52 · code 6K2-M9X-4QD". */
  static Line heading(Puzzle puzzle) {
    PuzzleInfo info = puzzle.info();
    String about =
        Stream.of(
                info.tier() > 0 ? "Tier " + info.tier() + ": " + info.title() : info.title(),
                info.difficulty() > 0 ? "difficulty " + info.difficulty() : "",
                info.code().isEmpty() ? "" : "code " + info.code())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    return Line.of(puzzle.task(), Style.GOOD).then("   " + about, Style.FAINT);
  }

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

  /** Each turn of the solution, with the solver's board after it. */
  static List<Line> playedOut(Puzzle puzzle, int columns) {
    Transcript solved = puzzle.solved();
    List<Event> events = solved.events();
    List<Line> lines = new ArrayList<>(List.of(Line.EMPTY, Line.of("The solution", Style.STRONG)));
    Iterator<String> moves = puzzle.solution().moves().iterator();
    for (int end = 1, turn = 1; end <= events.size() && moves.hasNext(); end++) {
      if (end == events.size() || events.get(end - 1) instanceof Event.EndTurn) {
        Line number = Line.of("  " + turn++ + ". ", Style.FAINT);
        String board =
            solved.upTo(end).table().cards(Puzzle.SOLVER, Zone.BOARD).stream()
                .map(card -> card.kind().name() + "\u00a0" + card.value())
                .collect(Collectors.joining(", "));
        lines.addAll(number.thenWrapped(moves.next() + ".", Style.PLAIN, columns));
        lines.addAll(
            Line.of("     Your board: ", Style.FAINT).thenWrapped(board, Style.FAINT, columns));
      }
    }
    return lines;
  }
}

package quint.client.internal.puzzle;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.Table;
import quint.engine.Zone;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.PuzzleInfo;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.Race;

/** Beside the table: the task, how the mode stands, and the next draws. */
final class TaskPanel extends Widget {
  private static final int LINE = 10;
  private static final int TASK = 16;
  private static final int DRAWS_A_LINE = 2;
  private static final int MOST_DRAW_LINES = 5;

  private final PuzzleMode mode;
  private final Puzzle puzzle;
  private final Supplier<Table> table;
  private final int drawLines;

  TaskPanel(PuzzleMode mode, Puzzle puzzle, Supplier<Table> table) {
    this.mode = mode;
    this.puzzle = puzzle;
    this.table = table;
    int draws = draws(puzzle.table()).size();
    this.drawLines = draws == 0 ? 0 : Math.min(MOST_DRAW_LINES, 1 + (draws + 1) / DRAWS_A_LINE);
  }

  int height() {
    return TASK + 2 + (2 + drawLines) * LINE + (drawLines > 0 ? 3 : 0);
  }

  @Override
  public String name() {
    return String.join(". ", task(), standing(), about(), "Next draws: " + drawn());
  }

  @Override
  protected void paint(Pen pen) {
    pen.round(box().takeTop(TASK), Shade.PAPER);
    pen.centered(PixelFont.BOLD, task(), box().takeTop(TASK), Shade.INK);
    Box rest = box().dropTop(TASK + 2).inset(1, 0);
    pen.left(PixelFont.TEXT, standing(), rest.takeTop(LINE), Shade.PAPER);
    pen.left(PixelFont.TEXT, about(), rest.dropTop(LINE).takeTop(LINE), Shade.LIGHT);
    if (drawLines > 0) {
      rest = rest.dropTop(2 * LINE + 3);
      pen.left(PixelFont.BOLD, "Next draws", rest.takeTop(LINE), Shade.LIGHT);
      pen.paragraph(PixelFont.TEXT, drawn(), rest.dropTop(LINE), Shade.PAPER);
    }
  }

  private String task() {
    Table now = table.get();
    int left = puzzle.turnsLeft(now);
    String task =
        left == puzzle.turns() || now.winner() != null
            ? puzzle.task()
            : left == 1 ? "Last turn" : left + " turns left";
    return task + mode.timeLeft().map(time -> "   " + Race.clock(time)).orElse("");
  }

  private String standing() {
    return mode.status().isEmpty() ? mode.name() : mode.status();
  }

  private String about() {
    PuzzleInfo info = puzzle.info();
    return info.code().isEmpty() ? info.title() : info.title() + " • " + info.code();
  }

  private String drawn() {
    List<Card> draws = draws(table.get().seenBy(Puzzle.SOLVER));
    return draws.isEmpty()
        ? "none that matter"
        : draws.stream()
            .map(card -> card.kind().name() + "\u00a0" + card.value())
            .collect(Collectors.joining(", "));
  }

  private static List<Card> draws(Table seen) {
    return seen.cards(Puzzle.SOLVER, Zone.DECK).stream()
        .takeWhile(card -> !card.isHidden())
        .toList();
  }
}

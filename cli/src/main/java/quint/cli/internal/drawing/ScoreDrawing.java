package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.ScoreSheet;

/** Draws a score sheet, and where everybody came. */
public final class ScoreDrawing {
  private static final int ROUNDS_SHOWN = 12;

  private ScoreDrawing() {}

  /** What was scored in each of the latest rounds, and the totals. */
  public static List<TextLine> sheet(ScoreSheet sheet, int columns) {
    if (sheet.rows().isEmpty()) {
      return List.of();
    }
    int room = Math.max(4, (columns - 14) / sheet.columns().size() - 2);
    List<List<TextLine>> rows = new ArrayList<>();
    rows.add(
        row(
            Columns.cut(sheet.title(), 12),
            sheet.columns().stream().map(column -> Columns.cut(column.name(), room)),
            Style.STRONG));
    int count = sheet.rows().size();
    for (ScoreSheet.Row round : sheet.rows().subList(Math.max(0, count - ROUNDS_SHOWN), count)) {
      rows.add(row("Round " + round.round(), round.gains().stream(), Style.PLAIN));
    }
    rows.add(row("Total", sheet.rows().get(count - 1).totals().stream(), Style.STRONG));
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    lines.addAll(Columns.table(rows, column -> column > 0));
    lines.add(
        lines.size() - 1, TextLine.of("  " + "─".repeat(lines.get(1).width() - 2), Style.FAINT));
    return List.copyOf(lines);
  }

  /** The best first. */
  public static List<TextLine> standings(List<GameResult.Standing> standings) {
    List<List<TextLine>> rows = new ArrayList<>();
    for (GameResult.Standing standing : standings) {
      Style style = standing.won() ? Style.GOOD : Style.PLAIN;
      rows.add(
          List.of(
              TextLine.of("  " + standing.rank() + ". " + standing.name(), style),
              TextLine.of(Objects.toString(standing.score(), ""), style)));
    }
    return Columns.table(rows, column -> column > 0);
  }

  private static List<TextLine> row(String head, Stream<?> cells, Style style) {
    return Stream.concat(Stream.of("  " + head), cells)
        .map(cell -> TextLine.of(cell.toString(), style))
        .toList();
  }
}

package quint.client.internal.game;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.effects.internal.words.English;
import quint.presenter.internal.view.ScoreSheet;

/** The score sheet between deals and on request. */
final class ScoreDialog extends Dialog {
  private static final int LINE = 12;
  private static final int MOST_ROWS = 9;
  private static final int FIRST_COLUMN = 34;

  private final Widget over;

  private ScoreDialog(String title, Widget over) {
    super(title, "");
    this.over = over;
  }

  /** Each round's gains, and the totals. It stands over the table, and leaves the log in sight. */
  static Dialog ofSheet(String title, ScoreSheet sheet, Widget table) {
    Sheet lines = new Sheet(sheet);
    return new ScoreDialog(title, table)
        .content(lines, lines.height())
        .width(
            Math.max(
                170,
                FIRST_COLUMN + 2 * Pen.PADDING + sheet.columns().size() * lines.columnWidth()));
  }

  @Override
  protected Rect room() {
    return over.box();
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return children().stream().filter(Button.class::isInstance).findFirst();
  }

  /** The rounds scroll between the names and the totals. */
  private static final class Sheet extends Widget {
    private final ScoreSheet sheet;
    private final ScrollList<ScoreSheet.Row> rounds;

    Sheet(ScoreSheet sheet) {
      this.sheet = sheet;
      rounds =
          add(
              new ScrollList<>(
                  "Rounds", row -> "Round " + row.round() + ": " + words(row.gains())));
      rounds
          .whenEmpty("No round is over yet.")
          .paintedBy(LINE, this::paintRound)
          .setItems(sheet.rows());
    }

    int height() {
      return (Math.max(1, Math.min(MOST_ROWS, sheet.rows().size())) + 2) * LINE + 12;
    }

    int columnWidth() {
      return sheet.columns().stream()
          .mapToInt(column -> PixelFont.BOLD.width(column.name()) + 6)
          .reduce(34, Math::max);
    }

    @Override
    public String name() {
      return sheet.title() + " in all: " + words(totals());
    }

    @Override
    protected void layout() {
      rounds.place(box().dropTop(LINE + 3).dropBottom(LINE + 9));
      rounds.select(sheet.rows().size() - 1);
    }

    @Override
    protected void paint(Pen pen) {
      Rect head = box().takeTop(LINE);
      Rect foot = box().takeBottom(LINE + 6).dropBottom(1);
      pen.left(PixelFont.TEXT, "Round", head.dropLeft(2), Shade.DARK);
      pen.fill(head.moved(0, LINE).takeTop(1), Shade.INK);
      pen.round(foot, Shade.LIGHT);
      pen.left(PixelFont.BOLD, "Total", foot.dropLeft(3), Shade.INK);
      for (int at = 0; at < sheet.columns().size(); at++) {
        String name = sheet.columns().get(at).name();
        Rect cell = cell(head, at);
        pen.centered(
            PixelFont.BOLD.width(name) < cell.width() ? PixelFont.BOLD : PixelFont.TEXT,
            name,
            cell,
            Shade.INK);
        pen.centered(PixelFont.DISPLAY, totals().get(at).toString(), cell(foot, at), Shade.INK);
      }
    }

    private void paintRound(Pen pen, ScoreSheet.Row row, Rect line, Shade ink) {
      pen.left(PixelFont.TEXT, String.valueOf(row.round()), line.dropLeft(11), ink);
      for (int at = 0; at < row.gains().size(); at++) {
        int gain = row.gains().get(at);
        pen.centered(PixelFont.TEXT, gain == 0 ? "–" : English.signed(gain), cell(line, at), ink);
      }
    }

    private Rect cell(Rect line, int column) {
      return new Rect(box().x(), line.y(), box().width(), line.height())
          .dropLeft(FIRST_COLUMN)
          .column(column, sheet.columns().size(), 1);
    }

    private List<Integer> totals() {
      return sheet.rows().isEmpty()
          ? Collections.nCopies(sheet.columns().size(), 0)
          : sheet.rows().get(sheet.rows().size() - 1).totals();
    }

    private String words(List<Integer> numbers) {
      return IntStream.range(0, numbers.size())
          .mapToObj(at -> sheet.columns().get(at).name() + " " + numbers.get(at))
          .collect(Collectors.joining(", "));
    }
  }
}

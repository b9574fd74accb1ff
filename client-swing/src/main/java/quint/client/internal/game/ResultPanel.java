package quint.client.internal.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.presenter.internal.view.GameResult;

/**
 * The paper of a finale: where everybody came, and what the result means. It has no height if there
 * is nothing to say.
 */
final class ResultPanel extends Widget {
  private static final int STANDING = 13;
  private static final int WIDTH = 250;
  private static final int COLUMN = 170;

  private final List<Label> lines = new ArrayList<>();
  private List<GameResult.Standing> standings = List.of();

  /** {@code news} is a last line, or empty. */
  void show(GameResult result, String news) {
    GameResult.Payoff payoff = Objects.requireNonNull(result.payoff());
    standings = result.standings().size() > 1 ? result.standings() : List.of();
    lines.forEach(this::remove);
    lines.clear();
    for (String note : payoff.notes()) {
      addLine(note, lines.isEmpty() ? PixelFont.BOLD : PixelFont.TEXT, Shade.INK);
    }
    addLine(payoff.share(), PixelFont.TEXT, Shade.DARK);
    addLine(news, PixelFont.TEXT, Shade.DARK);
  }

  int width() {
    int widest =
        lines.stream()
            .mapToInt(line -> PixelFont.TEXT.width(line.name()) + 4 * Pen.PADDING)
            .reduce(WIDTH, Math::max);
    return Math.min(2 * COLUMN, Math.max(widest, columns() * COLUMN));
  }

  int height(int width) {
    int inside =
        standingsHeight()
            + lines.stream().mapToInt(line -> line.height(width - 2 * Pen.PADDING) + 2).sum();
    return inside == 0 ? 0 : inside + 2 * Pen.PADDING;
  }

  @Override
  public String name() {
    return standings.stream()
        .map(
            standing ->
                "Place "
                    + standing.rank()
                    + ": "
                    + standing.name()
                    + (standing.score() == null ? "" : ", " + standing.score()))
        .collect(Collectors.joining(". "));
  }

  @Override
  protected void layout() {
    Rect rest = box().inset(Pen.PADDING).dropTop(standingsHeight());
    for (Label line : lines) {
      line.place(rest.takeTop(line.height(rest.width()) + 2));
      rest = rest.dropTop(line.box().height());
    }
  }

  @Override
  protected void paint(Pen pen) {
    if (box().height() == 0) {
      return;
    }
    pen.panel(box());
    Rect inside = box().inset(Pen.PADDING + 3, Pen.PADDING);
    for (int at = 0; at < standings.size(); at++) {
      paintStanding(
          pen,
          standings.get(at),
          inside
              .column(at / rows(), columns(), 16)
              .takeTop(STANDING)
              .moved(0, at % rows() * STANDING));
    }
    if (!standings.isEmpty() && !lines.isEmpty()) {
      pen.fill(inside.dropTop(standingsHeight() - 3).takeTop(1), Shade.LIGHT);
    }
  }

  private static void paintStanding(Pen pen, GameResult.Standing standing, Rect line) {
    String score = Objects.toString(standing.score(), "");
    pen.left(PixelFont.BOLD, standing.rank() + ".", line, Shade.DARK);
    if (standing.won()) {
      pen.icon(Icon.CROWN, line.x() + 13, line.centerY() - 5, Shade.INK);
    }
    Rect name = line.dropLeft(25).dropRight(PixelFont.BOLD.width(score) + 4);
    pen.left(standing.won() ? PixelFont.BOLD : PixelFont.TEXT, standing.name(), name, Shade.INK);
    pen.right(PixelFont.BOLD, score, line, Shade.INK);
  }

  private void addLine(String text, PixelFont font, Shade ink) {
    if (!text.isEmpty()) {
      lines.add(add(new Label(text).style(font, ink).centered()));
    }
  }

  private int columns() {
    return standings.size() > 3 ? 2 : 1;
  }

  private int rows() {
    return (standings.size() + columns() - 1) / columns();
  }

  private int standingsHeight() {
    return rows() * STANDING + (standings.isEmpty() || lines.isEmpty() ? 0 : 4);
  }
}

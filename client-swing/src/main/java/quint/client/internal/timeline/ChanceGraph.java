package quint.client.internal.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import quint.ai.internal.Review;
import quint.ai.internal.reasons.Phrasing;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/**
 * A player's chance of winning, move by move. Each moment is a bold fall with a numbered flag,
 * which a click opens.
 */
final class ChanceGraph extends Widget {
  static final int FLAG = 11;
  private static final int AXIS = 27;
  private static final int LABEL = 24;

  private final Review review;
  private final List<Review.Point> points;
  private final double even;
  private final Consumer<Review.Moment> chosen;

  /**
   * For each point, the number of moves before it, so that a moment's two lie one above the other.
   */
  private final int[] steps;

  /** {@code even} is each side's chance in an even game. The review must have a graph. */
  ChanceGraph(Review review, double even, Consumer<Review.Moment> chosen) {
    this.review = review;
    this.points = review.graph();
    this.even = even;
    this.chosen = chosen;
    steps = new int[points.size()];
    for (int at = 1; at < steps.length; at++) {
      steps[at] = steps[at - 1] + (review.fallingTo(at).isPresent() ? 0 : 1);
    }
  }

  /** Draws a moment's number, as it stands on the graph. */
  static void paintNumber(Pen pen, int number, int x, int y) {
    Rect flag = new Rect(x, y, FLAG, FLAG);
    pen.plate(flag, Shade.INK, Shade.PAPER);
    pen.centered(PixelFont.TEXT, String.valueOf(number), flag, Shade.PAPER);
  }

  @Override
  public String name() {
    Review.Point last = points.get(points.size() - 1);
    return "Graph: it ends at " + Phrasing.percent(last.chance()) + " on turn " + last.turn();
  }

  @Override
  protected void release(Pointer pointer) {
    IntStream.range(0, points.size())
        .boxed()
        .filter(at -> pointer.isIn(box()) && Math.abs(x(at) - pointer.x()) <= FLAG)
        .sorted(Comparator.comparingDouble(at -> Math.abs(x(at) - pointer.x())))
        .flatMap(at -> review.fallingTo(at).stream())
        .findFirst()
        .ifPresent(chosen);
  }

  @Override
  protected void paint(Pen pen) {
    Rect plot = plot();
    for (int at = 1; at < points.size(); at++) {
      paintStretch(pen, at);
    }
    pen.outline(plot.inset(-1), Shade.INK);
    for (int x = plot.x(); x < plot.right() - 1; x += 4) {
      pen.fill(x, y(even), 2, 1, Shade.DARK);
    }
    for (double chance : List.of(0.0, even, 1.0)) {
      pen.right(
          PixelFont.TEXT,
          Phrasing.percent(chance),
          new Rect(box().x(), y(chance) - 5, AXIS - 3, 10),
          Shade.DARK);
    }
    paintTurns(pen);
    int free = 0;
    for (int at = 0; at < points.size(); at++) {
      Review.Moment moment = review.fallingTo(at).orElse(null);
      if (moment != null) {
        free = paintFall(pen, moment, x(at), free);
      }
    }
  }

  private void paintStretch(Pen pen, int to) {
    double from = points.get(to - 1).chance();
    int left = x(to - 1);
    int width = x(to) - left;
    double slope = (points.get(to).chance() - from) / Math.max(1, width);
    for (int step = 0; step < width; step++) {
      int near = y(from + slope * step);
      int far = y(from + slope * (step + 1));
      pen.fill(left + step, near, 1, plot().bottom() - near, Shade.LIGHT);
      pen.fill(left + step, Math.min(near, far), 1, Math.abs(near - far) + 1, Shade.DARK);
    }
  }

  private void paintTurns(Pen pen) {
    int last = -1;
    for (int at = 0; at < points.size(); at++) {
      if (last < 0
          || (x(at) - x(last) >= LABEL && points.get(at).turn() != points.get(last).turn())) {
        pen.centered(
            PixelFont.TEXT,
            String.valueOf(points.get(at).turn()),
            new Rect(x(at) - LABEL / 2, plot().bottom() + 2, LABEL, 10),
            Shade.DARK);
        last = at;
      }
    }
  }

  /**
   * The flags stand over the plot, and none to the left of {@code free}. Returns where this one
   * ends.
   */
  private int paintFall(Pen pen, Review.Moment moment, int x, int free) {
    int top = y(moment.better().chance());
    int bottom = y(moment.played().chance());
    for (int y = plot().y(); y < top; y += 2) {
      pen.fill(x, y, 1, 1, Shade.INK);
    }
    pen.fill(x - 1, top, 3, Math.max(1, bottom - top - 1), Shade.INK);
    for (int row = 0; row < 4; row++) {
      pen.fill(x - row, bottom + 1 - row, 2 * row + 1, 1, Shade.INK);
    }
    int left = Math.max(free, x - FLAG / 2);
    paintNumber(pen, review.moments().indexOf(moment) + 1, left, box().y());
    return left + FLAG - 1;
  }

  private Rect plot() {
    return box().dropLeft(AXIS).dropRight(7).dropTop(FLAG + 1).dropBottom(12);
  }

  private int x(int point) {
    return plot().x() + (plot().width() - 1) * steps[point] / Math.max(1, steps[steps.length - 1]);
  }

  private int y(double chance) {
    return plot().y() + (int) Math.round((plot().height() - 1) * (1 - chance));
  }
}

package quint.client.internal.timeline;

import java.util.List;
import java.util.function.Consumer;
import quint.ai.internal.Review;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.inspector.InspectorText;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** The chance of winning by turn, with a numbered flag on each costly move. */
final class ChanceGraph extends Widget {
  private static final int AXIS = 27;
  private static final int FLAG = 11;

  private final ReviewModel model;
  private final Runnable looked;
  private final Consumer<Review.Played> chosen;

  ChanceGraph(ReviewModel model, Runnable looked, Consumer<Review.Played> chosen) {
    this.model = model;
    this.looked = looked;
    this.chosen = chosen;
  }

  @Override
  public String name() {
    return "Graph: "
        + model
            .point()
            .map(point -> InspectorText.percent(point.chance()) + " after turn " + point.turn())
            .orElse("no moves");
  }

  @Override
  public boolean isFocusable() {
    return !model.points().isEmpty();
  }

  @Override
  public void activate() {
    model.move().ifPresent(chosen);
  }

  @Override
  protected void hover(Pointer pointer) {
    model.lookAt(
        (int) Math.round(firstTurn() + (pointer.x() - plot().x()) / plot().width() * span()));
    looked.run();
  }

  @Override
  protected void press(Pointer pointer) {
    hover(pointer);
  }

  @Override
  protected boolean key(Key key) {
    if (key.across() != 0) {
      model.step(key.across());
      looked.run();
    }
    return key.across() != 0;
  }

  @Override
  protected void paint(Pen pen) {
    Rect plot = plot();
    paintCurve(pen);
    pen.outline(plot.inset(-1), Shade.INK);
    for (int x = plot.x(); x < plot.right() - 1; x += 4) {
      pen.fill(x, y(model.evenChance()), 2, 1, Shade.DARK);
    }
    for (double chance : List.of(0.0, model.evenChance(), 1.0)) {
      Rect label = new Rect(box().x(), y(chance) - 5, AXIS - 3, 10);
      pen.right(PixelFont.TEXT, InspectorText.percent(chance), label, Shade.DARK);
    }
    int every = Math.max(1, (int) Math.ceil(span() * (span() < 100 ? 18.0 : 30.0) / plot.width()));
    for (int turn = firstTurn(); turn <= firstTurn() + span(); turn += every) {
      Rect label = new Rect(x(turn) - 12, plot.bottom() + 2, 24, 10);
      pen.centered(PixelFont.TEXT, String.valueOf(turn), label, Shade.DARK);
    }
    model.point().ifPresent(point -> paintCursor(pen, x(point.turn()), y(point.chance())));
    for (int index = model.mistakes().size() - 1; index >= 0; index--) {
      int rank = index + 1;
      model
          .pointAt(model.mistakes().get(index).turn())
          .ifPresent(point -> paintFlag(pen, point, rank));
    }
  }

  /** Draws a mistake's number, as it stands on the graph. */
  static void paintNumber(Pen pen, int rank, int x, int y) {
    Rect flag = new Rect(x, y, FLAG, FLAG);
    pen.plate(flag, Shade.INK, Shade.PAPER);
    pen.centered(PixelFont.TEXT, String.valueOf(rank), flag, Shade.PAPER);
  }

  private void paintCursor(Pen pen, int x, int y) {
    pen.fill(x, plot().y(), 1, plot().height(), hasFocus() ? Shade.INK : Shade.DARK);
    pen.plate(new Rect(x - 2, y - 2, 5, 5), Shade.PAPER, Shade.INK);
  }

  private void paintFlag(Pen pen, Review.Point point, int rank) {
    int x = x(point.turn());
    int y = y(point.chance());
    int top = point.chance() > 0.5 ? y + 6 : y - 6 - FLAG;
    pen.fill(x, Math.min(y, top), 1, Math.abs(y - top), Shade.INK);
    paintNumber(pen, rank, x - FLAG / 2, top);
  }

  private void paintCurve(Pen pen) {
    List<Review.Point> points = model.points();
    for (int index = 1; index < points.size(); index++) {
      Review.Point from = points.get(index - 1);
      Review.Point to = points.get(index);
      int left = x(from.turn());
      int width = x(to.turn()) - left;
      double slope = (to.chance() - from.chance()) / Math.max(1, width);
      for (int step = 0; step < width; step++) {
        int near = y(from.chance() + slope * step);
        int far = y(from.chance() + slope * (step + 1));
        pen.fill(left + step, near, 1, plot().bottom() - near, Shade.LIGHT);
        pen.fill(left + step, Math.min(near, far), 1, Math.abs(near - far) + 1, Shade.INK);
      }
    }
  }

  private Rect plot() {
    return box().dropLeft(AXIS).dropRight(5).dropTop(4).dropBottom(12);
  }

  private int firstTurn() {
    return model.points().isEmpty() ? 1 : model.points().get(0).turn();
  }

  private int span() {
    List<Review.Point> points = model.points();
    return points.isEmpty() ? 1 : Math.max(1, points.get(points.size() - 1).turn() - firstTurn());
  }

  private int x(int turn) {
    return plot().x() + plot().width() * (turn - firstTurn()) / span();
  }

  private int y(double chance) {
    return plot().y() + (int) Math.round((plot().height() - 1) * (1 - chance));
  }
}

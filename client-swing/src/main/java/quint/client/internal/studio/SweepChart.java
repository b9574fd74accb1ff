package quint.client.internal.studio;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import quint.studio.internal.balance.Curve;
import quint.studio.internal.balance.Figure;
import quint.studio.internal.balance.Limit;
import quint.studio.internal.balance.SweepReport;

/**
 * One figure at each setting of a sweep. What is past a limit is shaded, and a balanced setting is
 * ticked.
 */
final class SweepChart extends JPanel {
  private static final long serialVersionUID = 1L;

  private static final int LEFT = 52;
  private static final int RIGHT = 12;
  private static final int TOP = 32;
  private static final int BOTTOM = 38;
  private static final Color PAST = new Color(0xF6E0D0);
  private static final Color GRID = new Color(0x22000000, true);
  private static final Color GOOD = new Color(0x2B6B3A);
  private static final Color TREND = new Color(0x7FAE5C);

  private final transient Curve curve;
  private final transient Curve.Axis axis;
  private final transient List<SweepReport.Setting> settings;

  SweepChart(Curve curve, List<SweepReport.Setting> settings) {
    this.curve = curve;
    this.axis = curve.axis();
    this.settings = settings;
    setBackground(Color.WHITE);
    setPreferredSize(new Dimension(340, 190));
    setToolTipText("");
    getAccessibleContext().setAccessibleName(curve.title());
    getAccessibleContext()
        .setAccessibleDescription(
            String.join(". ", curve.points().stream().map(this::describe).toList()));
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent mouse) {
    return curve.points().stream()
        .filter(point -> Math.abs(x(point.index()) - mouse.getX()) <= column() / 2)
        .findAny()
        .map(this::describe)
        .orElse(null);
  }

  private String describe(Curve.Point point) {
    return "At "
        + settings.get(point.index()).value()
        + ": "
        + point.figure().valueText()
        + " ("
        + point.figure().intervalText()
        + ")"
        + point
            .change()
            .map(
                change ->
                    ", a change of "
                        + change.changeText()
                        + (change.real() ? ", which is real" : ", which may be chance"))
            .orElse("");
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setColor(PAST);
    curve
        .points()
        .forEach(point -> point.limit().ifPresent(limit -> shade(pen, point.index(), limit)));
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    paintAxes(pen);
    paintPoints(pen);
    pen.setFont(getFont().deriveFont(Font.BOLD));
    pen.drawString(curve.title(), 8, 18);
    pen.dispose();
  }

  private void shade(Graphics2D pen, int index, Limit limit) {
    double left = x(index) - column() / 2;
    pen.fill(new Rectangle2D.Double(left, TOP, column(), y(limit.most()) - TOP));
    pen.fill(
        new Rectangle2D.Double(left, y(limit.least()), column(), y(axis.low()) - y(limit.least())));
  }

  private void paintAxes(Graphics2D pen) {
    for (double tick : axis.ticks()) {
      pen.setColor(GRID);
      pen.draw(new Line2D.Double(LEFT, y(tick), getWidth() - RIGHT, y(tick)));
      pen.setColor(Color.DARK_GRAY);
      pen.drawString(
          axis.label(tick),
          LEFT - 6 - pen.getFontMetrics().stringWidth(axis.label(tick)),
          (int) y(tick) + 4);
    }
    int widest =
        settings.stream()
            .mapToInt(setting -> pen.getFontMetrics().stringWidth(setting.value()))
            .max()
            .orElse(0);
    int under = getHeight() - BOTTOM;
    for (int at = 0; at < settings.size(); at += (int) ((widest + 4) / column()) + 1) {
      String value = settings.get(at).value();
      pen.drawString(value, (int) x(at) - pen.getFontMetrics().stringWidth(value) / 2, under + 16);
    }
    pen.setColor(GOOD);
    pen.setStroke(new BasicStroke(2));
    for (int at = 0; at < settings.size(); at++) {
      if (settings.get(at).verdict() == SweepReport.Verdict.BALANCED) {
        int x = (int) x(at);
        pen.drawPolyline(
            new int[] {x - 4, x - 1, x + 5}, new int[] {under + 26, under + 30, under + 22}, 3);
      }
    }
  }

  private void paintPoints(Graphics2D pen) {
    List<Curve.Point> points = curve.points();
    pen.setColor(TREND);
    pen.drawPolyline(
        points.stream().mapToInt(point -> (int) x(point.index())).toArray(),
        points.stream().mapToInt(point -> (int) y(point.figure().value())).toArray(),
        points.size());
    pen.setColor(getForeground());
    for (Curve.Point point : points) {
      Figure figure = point.figure();
      int x = (int) x(point.index());
      pen.draw(new Line2D.Double(x, y(figure.low()), x, y(figure.high())));
      pen.fill(new Ellipse2D.Double(x - 3, y(figure.value()) - 3.5, 7, 7));
    }
  }

  private double column() {
    return Math.max(1, getWidth() - LEFT - RIGHT) / (double) settings.size();
  }

  private double x(int index) {
    return LEFT + (index + 0.5) * column();
  }

  private double y(double number) {
    return TOP + (getHeight() - TOP - BOTTOM) * (1 - axis.place(number));
  }
}

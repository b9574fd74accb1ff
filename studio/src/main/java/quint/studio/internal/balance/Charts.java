package quint.studio.internal.balance;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Tally;

/** A report's charts, as inline SVG that the page's style sheet colours. */
final class Charts {
  private static final int WIDTH = 880;
  private static final int HEIGHT = 170;
  private static final int MOST_BARS = 100;
  private static final int MOST_TICKS = 16;
  private static final int CURVE_WIDTH = 370;
  private static final int CURVE_HEIGHT = 140;

  private Charts() {}

  /** A bar from 0 to a share, with its interval as a whisker. */
  static String bar(Figure share) {
    String fill =
        format("<rect class='fill' y='2' width='%.2f%%' height='12'/>", share.value() * 100);
    return strip(share, fill, "");
  }

  /** A dot on a scale from 0 to 100%, on which the even share is marked. */
  static String dot(Figure share, double even) {
    String dot = format("<circle cx='%.2f%%' cy='8' r='3.5'/>", share.value() * 100);
    long mark = Math.round(even * 100);
    return strip(
        share, format("<line class='half' x1='%d%%' x2='%d%%' y2='16'/>", mark, mark), dot);
  }

  private static String strip(Figure share, String under, String over) {
    return format(
        "<svg class='strip' role='img'><title>%s, between %s; %,d of %,d %s</title>"
            + "<rect class='track' y='2' width='100%%' height='12'/>%s"
            + "<line class='whisker' x1='%.2f%%' x2='%.2f%%' y1='8' y2='8'/>%s</svg>",
        share.valueText(),
        share.intervalText(),
        share.count(),
        share.outOf(),
        share.measure().kind().base(),
        under,
        share.low() * 100,
        share.high() * 100,
        over);
  }

  /** How many games ended in each turn, with another pack's as an outline. */
  static String lengths(Tally games, @Nullable Tally compared) {
    int longest =
        Math.max(games.percentileTurns(100), compared == null ? 0 : compared.percentileTurns(100));
    int step = longest / MOST_BARS + 1;
    long[] bars = grouped(games, longest, step);
    long[] outline = compared == null ? new long[0] : grouped(compared, longest, step);
    double tallest = LongStream.concat(LongStream.of(bars), LongStream.of(outline)).max().orElse(1);
    double width = (double) WIDTH / bars.length;
    StringBuilder svg =
        new StringBuilder(
            format(
                "<svg class='lengths' role='img' aria-label='Games by their number of turns' viewBox='-8 -18 %d %d'>",
                WIDTH + 16, HEIGHT + 42));
    svg.append(
        format("<line class='half' x2='%d'/><text y='-5'>%,.0f games</text>", WIDTH, tallest));
    int tick = bars.length <= MOST_TICKS ? 1 : 10;
    for (int at = 0; at < bars.length; at++) {
      double height = bars[at] / tallest * HEIGHT;
      svg.append(
          format(
              "<rect class='fill' x='%.1f' y='%.1f' width='%.1f' height='%.1f'><title>turn %d: %,d games</title></rect>",
              at * width, HEIGHT - height, width - 1, height, at * step, bars[at]));
      if (at % tick == 0) {
        svg.append(
            format(
                "<text class='tick' x='%.1f' y='%d'>%d</text>",
                (at + 0.5) * width, HEIGHT + 17, at * step));
      }
    }
    svg.append(format("<path class='outline' d='M0 %d", HEIGHT));
    for (int at = 0; at < outline.length; at++) {
      svg.append(format("V%.1fH%.1f", HEIGHT - outline[at] / tallest * HEIGHT, (at + 1) * width));
    }
    return svg + "'/></svg>";
  }

  /** A figure at each setting of a sweep, with what is past its limits shaded. */
  static String curve(Curve curve, List<SweepReport.Setting> settings) {
    Curve.Axis axis = curve.axis();
    DoubleUnaryOperator y = number -> CURVE_HEIGHT * (1 - axis.place(number));
    double width = (double) CURVE_WIDTH / settings.size();
    StringBuilder svg =
        new StringBuilder(
            format(
                "<svg class='curve' role='img' viewBox='-42 -8 %d %d'>",
                CURVE_WIDTH + 48, CURVE_HEIGHT + 44));
    for (Curve.Point point : curve.points()) {
      point
          .limit()
          .ifPresent(
              limit ->
                  svg.append(
                      format(
                          "<path class='past' d='M%1$.1f 0h%2$.1fV%3$.1fh-%2$.1fzM%1$.1f %4$.1fh%2$.1fV%5$dh-%2$.1fz'/>",
                          point.index() * width,
                          width,
                          y.applyAsDouble(limit.most()),
                          y.applyAsDouble(limit.least()),
                          CURVE_HEIGHT)));
    }
    for (double tick : axis.ticks()) {
      svg.append(
          format(
              "<path class='grid' d='M0 %1$.1fH%2$d'/><text class='level' x='-6' y='%1$.1f'>%3$s</text>",
              y.applyAsDouble(tick), CURVE_WIDTH, axis.label(tick)));
    }
    for (int at = 0; at < settings.size(); at++) {
      String value = settings.get(at).value();
      // Long labels take turns, so that they don't run together.
      int every = (int) (8 * settings.get(settings.size() - 1).value().length() / width) + 1;
      svg.append(
          format(
              "<text class='tick' x='%.1f' y='%d'>%s</text>",
              (at + 0.5) * width,
              CURVE_HEIGHT + 17,
              at % every == 0 ? HtmlPage.escaped(value) : ""));
      if (settings.get(at).verdict() == SweepReport.Verdict.BALANCED) {
        svg.append(
            format(
                "<text class='tick good' x='%.1f' y='%d'>\u2713</text>",
                (at + 0.5) * width, CURVE_HEIGHT + 33));
      }
    }
    StringJoiner line = new StringJoiner(" ", "<polyline class='trend' points='", "'/>");
    StringBuilder dots = new StringBuilder();
    for (Curve.Point point : curve.points()) {
      Figure figure = point.figure();
      double x = (point.index() + 0.5) * width;
      line.add(format("%.1f,%.1f", x, y.applyAsDouble(figure.value())));
      dots.append(
          format(
              "<g><title>%1$s, between %2$s</title><path class='whisker' d='M%3$.1f %4$.1fV%5$.1f'/><circle cx='%3$.1f' cy='%6$.1f' r='3.5'/></g>",
              figure.valueText(),
              figure.intervalText(),
              x,
              y.applyAsDouble(figure.low()),
              y.applyAsDouble(figure.high()),
              y.applyAsDouble(figure.value())));
    }
    return svg + line.toString() + dots + "</svg>";
  }

  private static long[] grouped(Tally tally, int longest, int step) {
    long[] bars = new long[longest / step + 1];
    tally.lengths().forEach((turns, games) -> bars[turns / step] += games);
    return bars;
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}

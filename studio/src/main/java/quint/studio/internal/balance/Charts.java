package quint.studio.internal.balance;

import java.util.Locale;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Tally;

/** A report's charts, as inline SVG that the page's style sheet colours. */
final class Charts {
  private static final int WIDTH = 880;
  private static final int HEIGHT = 170;
  private static final int MOST_BARS = 100;
  private static final int MOST_TICKS = 16;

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

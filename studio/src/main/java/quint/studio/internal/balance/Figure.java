package quint.studio.internal.balance;

import java.util.Locale;
import java.util.stream.LongStream;

/**
 * A measured share or mean, with its 95% interval.
 *
 * @param count and {@code outOf} add up over runs of different games
 * @param outOf never 0
 */
public record Figure(Measure measure, long count, long outOf, double low, double high) {
  /** The share of some games that were won. */
  public static Figure ofWins(long wins, long games) {
    MeasureTotals totals = new MeasureTotals();
    LongStream.range(0, games).forEach(game -> totals.add(GameCounts.Share.once(game < wins)));
    return totals.figure(Measure.of(Measure.Kind.A_WINS));
  }

  public double value() {
    return (double) count / outOf;
  }

  /** Such as "52.1%", or "24.8" for a mean. */
  public String valueText() {
    return format(value()) + unit();
  }

  /** Such as "51.1–53.0%". */
  public String intervalText() {
    return format(low) + (low < 0 ? " to " : "–") + format(high) + unit();
  }

  boolean isMean() {
    return measure.kind().isMean();
  }

  private String format(double number) {
    return String.format(Locale.ROOT, "%.1f", isMean() ? number : number * 100);
  }

  private String unit() {
    return isMean() ? "" : "%";
  }
}

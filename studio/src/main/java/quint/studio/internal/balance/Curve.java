package quint.studio.internal.balance;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One figure at each setting of a sweep, to be charted.
 *
 * @param title plain text
 * @param points in the order of the settings, without those that have no such figure
 */
public record Curve(String title, Measure measure, List<Point> points) {
  private static final int MOST_STEPS = 5;

  /**
   * The figure at one setting.
   *
   * @param index the setting's
   * @param limit empty unless the figure bears on the verdict
   * @param change from the setting that the others are compared with
   */
  public record Point(
      int index, Figure figure, Optional<Limit> limit, Optional<Difference> change) {}

  /** An axis that runs over round numbers. */
  public record Axis(double low, double high, double step, boolean isMean) {
    /** How far along it a number lies, from 0 to 1. */
    public double place(double number) {
      return Math.max(0, Math.min(1, (number - low) / (high - low)));
    }

    public List<Double> ticks() {
      return IntStream.rangeClosed(0, (int) Math.round((high - low) / step))
          .mapToObj(at -> low + at * step)
          .toList();
    }

    public String label(double number) {
      return isMean ? String.valueOf(Math.round(number)) : Math.round(number * 100) + "%";
    }
  }

  /** One that has room for every interval and every limit. */
  public Axis axis() {
    DoubleSummaryStatistics reach =
        points.stream()
            .flatMapToDouble(
                point ->
                    DoubleStream.concat(
                        DoubleStream.of(point.figure().low(), point.figure().high()),
                        point.limit().stream()
                            .flatMapToDouble(limit -> DoubleStream.of(limit.least(), limit.most()))
                            .filter(line -> line > 0 && line < 1)
                            .flatMap(
                                line ->
                                    DoubleStream.of(
                                        Math.max(0, line - 0.01), Math.min(1, line + 0.01)))))
            .summaryStatistics();
    boolean isMean = measure.kind().isMean();
    int scale = isMean ? 1 : 100;
    long step = 1;
    for (int at = 0; step * MOST_STEPS < (reach.getMax() - reach.getMin()) * scale; at++) {
      // 1, 2, 5, 10, 20, 50 and so on.
      step = at % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    double low = Math.floor(reach.getMin() * scale / step) * step;
    double high = Math.max(low + step, Math.ceil(reach.getMax() * scale / step) * step);
    return new Axis(low / scale, high / scale, (double) step / scale, isMean);
  }
}

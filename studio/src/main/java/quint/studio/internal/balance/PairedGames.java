package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Says which figures really differ between two packs. Games are paired by seed, so what the two
 * have in common cancels out, and Holm's correction holds the chance of any false alarm to 5%.
 */
final class PairedGames {
  private static final double FALSE_ALARMS = 0.05;

  /** With fewer games than this, the normal approximation is not to be trusted. */
  private static final int FEWEST_GAMES = 30;

  private record TestResult(Figure before, Figure after, double error, double pValue) {}

  private final Map<Measure, Covariance> covariances = new HashMap<>();

  synchronized void add(List<GameCounts> one, List<GameCounts> other) {
    Map<Measure, GameCounts.Share> others = GameCounts.together(other);
    for (Map.Entry<Measure, GameCounts.Share> share : GameCounts.together(one).entrySet()) {
      GameCounts.Share paired = others.get(share.getKey());
      if (paired != null) {
        covariances
            .computeIfAbsent(share.getKey(), first -> new Covariance())
            .add(share.getValue(), paired);
      }
    }
  }

  /** Every figure that both packs have, the surest difference first. */
  List<Difference> between(BalanceTotals before, BalanceTotals after) {
    List<TestResult> tests =
        before.reported().stream()
            .filter(measure -> after.sums(measure).games() > 0)
            .map(measure -> test(measure, before.sums(measure), after.sums(measure)))
            .sorted(Comparator.comparingDouble(TestResult::pValue))
            .toList();
    List<Difference> found = new ArrayList<>();
    boolean real = true;
    for (TestResult test : tests) {
      real &= test.pValue() <= FALSE_ALARMS / (tests.size() - found.size());
      found.add(new Difference(test.before(), test.after(), MeasureTotals.Z * test.error(), real));
    }
    return found;
  }

  private TestResult test(Measure measure, MeasureTotals before, MeasureTotals after) {
    double shared =
        covariances
            .getOrDefault(measure, new Covariance())
            .covariance(before.total(), after.total());
    double error = Math.sqrt(Math.max(0, before.variance() + after.variance() - 2 * shared));
    Figure first = before.figure(measure);
    Figure second = after.figure(measure);
    double change = Math.abs(second.value() - first.value());
    boolean testable = change > 0 && Math.min(before.games(), after.games()) >= FEWEST_GAMES;
    return new TestResult(first, second, error, testable ? twoSidedP(change / error) : 1);
  }

  /** The chance that a standard normal is further than this from 0, to within 1%. */
  static double twoSidedP(double z) {
    // Börjesson and Sundberg's approximation, whose relative error stays small far into the tail.
    double density = StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    return Math.min(1, 2 * density / (0.661 * z + 0.339 * Math.sqrt(z * z + 5.51)));
  }
}

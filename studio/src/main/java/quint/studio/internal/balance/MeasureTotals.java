package quint.studio.internal.balance;

/** One measure's running totals. */
final class MeasureTotals {
  /** The standard normal's 97.5th percentile. */
  static final double Z = 1.959964;

  private static final double NEGLIGIBLE = 1e-18;

  private final Covariance squares = new Covariance();
  private GameCounts.Share total = new GameCounts.Share(0, 0);
  private long games;

  void add(GameCounts.Share share) {
    total = total.plus(share);
    squares.add(share, share);
    games++;
  }

  GameCounts.Share total() {
    return total;
  }

  /** How many games the measure applied to. */
  long games() {
    return games;
  }

  double variance() {
    return Math.max(0, squares.covariance(total, total));
  }

  /** A mean gets the normal interval, and a share Wilson's, with its effective sample size. */
  Figure figure(Measure measure) {
    double value = (double) total.count() / total.outOf();
    double centre = value;
    double margin = Z * Math.sqrt(variance());
    double least =
        measure.kind().isMean() && measure.kind() != Measure.Kind.TURNS ? -Double.MAX_VALUE : 0;
    double most = Double.MAX_VALUE;
    if (!measure.kind().isMean()) {
      double trials = variance() < NEGLIGIBLE ? (double) games : value * (1 - value) / variance();
      // A match-up has few deals, whose variance can be far too small by luck.
      trials = measure.decks().isEmpty() ? trials : Math.min(trials, (double) total.outOf());
      double pull = Z * Z / trials;
      centre = (value + pull / 2) / (1 + pull);
      margin = Math.sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull);
      most = 1;
    }
    return new Figure(
        measure,
        total.count(),
        total.outOf(),
        Math.max(least, Math.min(value, centre - margin)),
        Math.min(most, Math.max(value, centre + margin)));
  }
}

package quint.studio.internal.balance;

/**
 * The sums of products of two shares over games, from which their covariance follows. They are
 * whole numbers, so the order in which threads add to them changes nothing.
 */
final class Covariance {
  private long countCount;
  private long countOutOf;
  private long outOfCount;
  private long outOfOutOf;

  void add(GameCounts.Share one, GameCounts.Share other) {
    countCount += one.count() * other.count();
    countOutOf += one.count() * other.outOf();
    outOfCount += one.outOf() * other.count();
    outOfOutOf += one.outOf() * other.outOf();
  }

  /**
   * The covariance of two ratios of totals, by the delta method. A game is the unit, because what
   * happens in one game's turns is not independent.
   */
  double covariance(GameCounts.Share one, GameCounts.Share other) {
    double first = (double) one.count() / one.outOf();
    double second = (double) other.count() / other.outOf();
    double residuals =
        countCount - second * countOutOf - first * outOfCount + first * second * outOfOutOf;
    return residuals / one.outOf() / other.outOf();
  }
}

package quint.bots.internal.rating;

/**
 * How one entrant has done against another. The games of a deal share its luck, so a deal is one
 * observation: the share of its points that the entrant took.
 *
 * @param wins with {@code draws} and {@code losses}, counts each time that a side of the one
 *     finished ahead of, level with or behind a side of the other
 * @param squares the sum of the squares of the deals' shares
 */
public record PairScore(long deals, long wins, long draws, long losses, double squares) {
  static final PairScore NONE = new PairScore(0, 0, 0, 0, 0);

  static PairScore ofDeal(long wins, long draws, long losses) {
    double share = new PairScore(1, wins, draws, losses, 0).share();
    return new PairScore(1, wins, draws, losses, share * share);
  }

  /** The share of the points, from 0 to 1. A draw is half a win. */
  public double share() {
    return deals == 0 ? 0.5 : (wins + draws / 2.0) / (wins + draws + losses);
  }

  PairScore plus(PairScore more) {
    return new PairScore(
        deals + more.deals,
        wins + more.wins,
        draws + more.draws,
        losses + more.losses,
        squares + more.squares);
  }

  /** The same games from the other's side. */
  PairScore reversed() {
    return new PairScore(deals, losses, draws, wins, deals * (1 - 2 * share()) + squares);
  }
}

package quint.ai.internal;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import quint.ai.Estimate;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;

/**
 * Tries lines out in imagined games. All the lines meet the same deals, so luck favours none.
 *
 * <p>The work comes in small waves of separately seeded shards, which are added up in order. So the
 * totals are the same on any number of threads, and an interrupt is noticed between two waves.
 */
final class PlayoutRunner {
  private static final int SHARDS = 4;
  private static final int GAMES_PER_SHARD = 8;

  private final LongFunction<Game> dealer;
  private final int players;
  private final int turns;
  private final boolean parallel;
  private final Dice seeds;
  private final List<Playout> playouts;

  /** The dealer makes an imagined game from a seed, on any thread. */
  PlayoutRunner(LongFunction<Game> dealer, int turns, long seed, boolean parallel) {
    this.dealer = dealer;
    this.turns = turns;
    this.parallel = parallel;
    seeds = new Dice(seed);
    Game like = dealer.apply(seed);
    playouts = IntStream.range(0, SHARDS).mapToObj(shard -> new Playout(like)).toList();
    players = like.rules().components().players().size();
  }

  /** Runs waves, at least one, until this much more work is done. */
  void run(List<Candidate> candidates, long budget) {
    int deals = Math.max(1, GAMES_PER_SHARD / candidates.size());
    long limit = work() + budget;
    do {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the search was interrupted");
      }
      long wave = seeds.next();
      IntStream shards = IntStream.range(0, SHARDS);
      List<double[][]> results =
          (parallel ? shards.parallel() : shards)
              .mapToObj(
                  shard -> play(playouts.get(shard), candidates, deals, Dice.key(wave, shard)))
              .toList();
      for (double[][] totals : results) {
        for (int at = 0; at < totals.length; at++) {
          candidates.get(at).add(totals[at], deals);
        }
      }
    } while (work() < limit);
  }

  long work() {
    return playouts.stream().mapToLong(Playout::cost).sum();
  }

  private double[][] play(Playout playout, List<Candidate> candidates, int deals, long seed) {
    double[][] totals = new double[candidates.size()][players];
    for (int deal = 0; deal < deals; deal++) {
      long key = Dice.key(seed, deal);
      Game dealt = dealer.apply(key);
      for (int at = 0; at < totals.length; at++) {
        playout.play(dealt, candidates.get(at).line, turns, key, totals[at]);
      }
    }
    return totals;
  }

  /** A line, and how it has done so far. */
  static final class Candidate {
    final TurnLine line;
    private final PlayerId player;
    private final double[] totals = new double[PlayerId.MOST];
    private int games;

    Candidate(TurnLine line, PlayerId player) {
      this.player = player;
      this.line = line;
    }

    /** For the player whose line it is. */
    double chance() {
      return chanceOf(player);
    }

    double chanceOf(PlayerId of) {
      return totals[of.ordinal()] / games;
    }

    private void add(double[] worth, int more) {
      for (int at = 0; at < worth.length; at++) {
        totals[at] += worth[at];
      }
      games += more;
    }

    Estimate estimate() {
      return new Estimate(chance(), games);
    }
  }
}

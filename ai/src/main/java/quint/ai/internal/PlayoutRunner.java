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
  private final int turns;
  private final boolean parallel;
  private final Dice seeds;
  private final List<Playout> playouts;

  /** The dealer makes an imagined game from a seed, on any thread. Chances are the player's. */
  PlayoutRunner(
      LongFunction<Game> dealer, PlayerId player, int turns, long seed, boolean parallel) {
    this.dealer = dealer;
    this.turns = turns;
    this.parallel = parallel;
    seeds = new Dice(seed);
    Game like = dealer.apply(seed);
    playouts = IntStream.range(0, SHARDS).mapToObj(shard -> new Playout(like, player)).toList();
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
      List<double[]> results =
          (parallel ? shards.parallel() : shards)
              .mapToObj(
                  shard -> play(playouts.get(shard), candidates, deals, Dice.key(wave, shard)))
              .toList();
      for (double[] totals : results) {
        for (int at = 0; at < totals.length; at++) {
          candidates.get(at).total += totals[at];
          candidates.get(at).games += deals;
        }
      }
    } while (work() < limit);
  }

  long work() {
    return playouts.stream().mapToLong(Playout::work).sum();
  }

  private double[] play(Playout playout, List<Candidate> candidates, int deals, long seed) {
    double[] totals = new double[candidates.size()];
    for (int deal = 0; deal < deals; deal++) {
      long key = Dice.key(seed, deal);
      Game dealt = dealer.apply(key);
      for (int at = 0; at < totals.length; at++) {
        totals[at] += playout.value(dealt, candidates.get(at).line, turns, key);
      }
    }
    return totals;
  }

  /** A line, and how it has done so far. */
  static final class Candidate {
    final TurnLine line;
    private double total;
    private int games;

    Candidate(TurnLine line) {
      this.line = line;
    }

    double chance() {
      return total / games;
    }

    Estimate estimate() {
      return new Estimate(chance(), games);
    }
  }
}

package quint.ai.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;

/**
 * Tries lines out in imagined games. All the lines meet the same deals, so luck favours none. The
 * games are seeded one by one and added up in order, so any number of threads gives the same
 * totals.
 */
final class PlayoutRunner {
  private static final int SHARDS = 8;

  /** So many games are played between two addings up, so that memory stays small. */
  private static final int WAVE = 4_096;

  private final LongFunction<Game> dealer;
  private final Judgement judgement;
  private final Dice seeds;
  private final boolean parallel;
  private final boolean looksPastTheTurn;
  private final @Nullable Playout[] playouts;

  /** The dealer makes an imagined game from a seed, on any thread. */
  PlayoutRunner(
      LearnedEvaluator evaluator, LongFunction<Game> dealer, long seed, boolean parallel) {
    this.judgement = evaluator.judgement();
    this.looksPastTheTurn = !evaluator.guessesAtRivals();
    this.dealer = dealer;
    this.parallel = parallel;
    seeds = new Dice(seed);
    playouts = new Playout[parallel ? SHARDS : 1];
  }

  /** All that has been done so far, in steps. */
  long cost() {
    return Arrays.stream(playouts).filter(Objects::nonNull).mapToLong(Playout::cost).sum();
  }

  /** About what it costs to play a line on for one turn of its player's. */
  long costOfATurn(TurnLine line, PlayerId player) {
    long before = cost();
    int turns = looksPastTheTurn ? 2 : 0;
    run(List.of(new Candidate(line, player)), 1, turns);
    return 100 + (cost() - before) / Math.max(1, turns);
  }

  /**
   * How to spend some work. A rival whose hand is guessed at would play far worse than the real
   * one, so it all goes on the luck of this turn.
   */
  Playoff.Size size(long work, long costOfATurn) {
    return looksPastTheTurn
        ? Playoff.Size.of(work, costOfATurn)
        : new Playoff.Size(0, work / costOfATurn);
  }

  /** Plays each line in so many new deals, for so many turns. An interrupt cancels it. */
  void run(List<Candidate> candidates, long deals, int turns) {
    Thread caller = Thread.currentThread();
    for (long left = deals; left > 0; ) {
      int now = (int) Math.min(left, Math.max(1, WAVE / candidates.size()));
      left -= now;
      long wave = seeds.next();
      Playout.@Nullable Trial[] trials = new Playout.Trial[now * candidates.size()];
      IntStream shards = IntStream.range(0, playouts.length);
      (parallel ? shards.parallel() : shards)
          .forEach(shard -> play(shard, candidates, turns, wave, trials, caller));
      for (int at = 0; at < trials.length; at++) {
        candidates.get(at % candidates.size()).add(trials[at], turns);
      }
    }
  }

  /** Fills in one shard's stretch of the trials, which are by deal and then by candidate. */
  private void play(
      int shard,
      List<Candidate> candidates,
      int turns,
      long wave,
      Playout.@Nullable Trial[] trials,
      Thread caller) {
    Game dealt = null;
    for (int at = trials.length * shard / playouts.length;
        at < trials.length * (shard + 1) / playouts.length;
        at++) {
      Interruptions.check(caller);
      long seed = Dice.key(wave, at / candidates.size());
      if (dealt == null || at % candidates.size() == 0) {
        dealt = dealer.apply(seed);
      }
      Playout playout = playouts[shard] == null ? new Playout(judgement, dealt) : playouts[shard];
      playouts[shard] = playout;
      Candidate candidate = candidates.get(at % candidates.size());
      trials[at] = playout.play(dealt, candidate.line, candidate.player, turns, seed);
    }
  }
}

package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quint.ai.internal.judgement.Example;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Fitting;
import quint.ai.internal.judgement.Judgement;
import quint.ai.internal.judgement.Learned;
import quint.engine.Dice;
import quint.engine.Rules;

/**
 * Learns a pack in rounds: games of practice, and then a fitting of the weights to them. A round
 * depends only on the pack and on what had been learned, whatever the machine and its threads.
 */
public final class Trainer {
  private static final int SHARDS = 8;

  /** The work of a shard in one round, in steps. All of them take a second or two of one core. */
  private static final long WORK = 4_000_000;

  /** A shard of a small game stops at so many examples or games instead. */
  private static final int MOST_EXAMPLES = 6_000;

  private static final int MOST_GAMES = 250;

  // The size of the steps of a fitting: at first, with enough deals, and how soon it is halved.
  private static final float PACE = 0.003f;
  private static final float ENOUGH_DEALS = 300;
  private static final int HALVING_ROUNDS = 20;

  /** A round with fewer examples goes through them several times. */
  private static final int EXAMPLES_FITTED = 40_000;

  private static final int MOST_PASSES = 8;

  // Where even those passes fall short, longer steps make up for it: see stride.
  private static final float MOST_STRIDE = 8;
  private static final float HALVING_GAMES = 3_000;

  /**
   * Where a game takes more deals than this, each is mostly luck, which more than two passes would
   * learn by heart.
   */
  private static final int SOME_DEALS = 4;

  private final int shorter;
  private final List<Rules> tables;
  private final List<Features> features;

  private record Practice(
      List<Example> examples,
      List<Optimism.Sighting> sightings,
      Guesses guesses,
      int games,
      int deals) {}

  /**
   * The tests set this property, so that their many small packs are learned in no time, and badly.
   */
  public Trainer(Rules rules) {
    this(rules, Integer.getInteger("quint.shorter-rounds", 1));
  }

  /** A trainer whose rounds are so many times shorter than the usual. */
  public Trainer(Rules rules, int shorter) {
    this.shorter = shorter;
    tables = INTERNALS.program(rules).code().schooling().tables().get();
    features = tables.stream().map(table -> new Features(table.components())).toList();
  }

  /**
   * One more round. It uses the fork-join pool that it is called in, and an interrupt cancels it.
   */
  public Learned round(Learned start) {
    Learned before =
        start.isEmpty() ? start.measuredIn(UnitFinder.of(tables.get(0), start.seed())) : start;
    Thread caller = Thread.currentThread();
    long seed = Dice.key(before.seed(), before.rounds());
    List<Practice> shards =
        IntStream.range(0, SHARDS)
            .parallel()
            .mapToObj(shard -> practise(before, shard, Dice.key(seed, shard), caller))
            .toList();
    List<Example> examples = shards.stream().flatMap(shard -> shard.examples().stream()).toList();

    int games = shards.stream().mapToInt(Practice::games).sum();
    int deals = shards.stream().mapToInt(Practice::deals).sum();
    // Few deals are mostly luck, so they get smaller steps. So do later rounds, which average over
    // more.
    float pace =
        PACE
            * Math.min(1, deals / ENOUGH_DEALS)
            * HALVING_ROUNDS
            / (HALVING_ROUNDS + before.rounds());
    float wantedPasses = (float) EXAMPLES_FITTED / shorter / (examples.size() + 1);
    pace *= stride(wantedPasses, before.games());
    int mostPasses = deals > SOME_DEALS * games ? 2 : MOST_PASSES;
    int passes = Math.max(1, Math.min(mostPasses, (int) wantedPasses));
    List<Optimism.Sighting> sightings =
        shards.stream().flatMap(shard -> shard.sightings().stream()).toList();
    return new Learned(
        before.rules(),
        before.seed(),
        before.rounds() + 1,
        before.games() + games,
        Guesses.after(before.units(), shards.stream().map(Practice::guesses).toList()),
        Optimism.after(before.optimism(), sightings),
        examples.isEmpty()
            ? before.weights()
            : new Fitting(before, seed).fit(examples, before.units().score(), passes, pace));
  }

  /**
   * A game with long turns gives few examples, and would hardly learn with the usual steps. Weights
   * that have seen many games, under these rules or earlier ones, would only be shaken by more.
   */
  static float stride(float wantedPasses, long games) {
    float shortfall = Math.min(MOST_STRIDE, wantedPasses / MOST_PASSES);
    return Math.max(1, shortfall * HALVING_GAMES / (HALVING_GAMES + games));
  }

  private Practice practise(Learned learned, int shard, long seed, Thread caller) {
    int table = (learned.rounds() * (SHARDS + 1) + shard) % tables.size();
    SelfPlay play = new SelfPlay(tables.get(table), new Judgement(features.get(table), learned));
    List<Example> examples = new ArrayList<>();
    int games = 0;
    int deals = 0;
    while (play.cost() < WORK / shorter
        && examples.size() < MOST_EXAMPLES / shorter
        && games * shorter < MOST_GAMES) {
      Interruptions.check(caller);
      deals += play.play(Dice.key(seed, games++), 2 * WORK / shorter, examples);
    }
    return new Practice(examples, play.sightings(), play.guesses(), games, deals);
  }
}

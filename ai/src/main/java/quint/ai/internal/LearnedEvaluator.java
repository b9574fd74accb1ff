package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.OptionalDouble;
import quint.ai.internal.judgement.ActiveFeatures;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Judgement;
import quint.ai.internal.judgement.Learned;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Program;

/**
 * Scores a table by what has been learned of the pack. A table's worth to a player is their chance
 * of winning and, in a game with scores, a little for the lead that they can expect as the deal
 * ends. That keeps play sharp where the end is far off, or no longer in doubt. For one thread.
 */
final class LearnedEvaluator extends Evaluator {
  /** The score of a worth of 1. */
  static final int WHOLE = 10_000;

  /** The worth of a lead as large as a deal usually makes. */
  private static final double WORTH_OF_A_SPREAD = 0.3;

  /** Judging takes about as long as one step for every so many features. */
  private static final int FEATURES_A_STEP = 3;

  /**
   * A judgement stays too near an even chance, by about this share of the logarithm of the odds.
   */
  private static final double TIMIDITY = 0.15;

  private final Judgement judgement;
  private final Program.Goal goal;
  private final ScoreLead scoreLead;
  private final int spread;
  private final float perDistance;
  private final List<Integer> guesses;
  private final ActiveFeatures active = new ActiveFeatures();
  private int deal;
  private long work;

  LearnedEvaluator(Rules rules) {
    this(rules, Judgements.of(rules));
  }

  LearnedEvaluator(Rules rules, Judgement judgement) {
    this(rules, judgement, judgement.learned().units().guesses());
  }

  /**
   * One that reads the rivals' true distance even where it is hidden, for learning from a game in
   * which it is known. Otherwise whatever goes with their progress would be taken for its cause.
   */
  static LearnedEvaluator withHindsight(Rules rules, Judgement judgement) {
    return new LearnedEvaluator(rules, judgement, List.of());
  }

  private LearnedEvaluator(Rules rules, Judgement judgement, List<Integer> guesses) {
    super(rules, true);
    this.judgement = judgement;
    this.scoreLead = new ScoreLead(rules);
    this.goal = INTERNALS.program(rules).code().goal();
    this.guesses = guesses;
    this.spread = judgement.learned().units().score();
    this.perDistance =
        judgement.learned().units().distance() == 0
            ? 0
            : 1f / judgement.learned().units().distance();
  }

  Judgement judgement() {
    return judgement;
  }

  @Override
  void beginAt(Interpreter game) {
    deal = game.deals();
  }

  /**
   * One action of a free-order turn is a move, and so is one time round a loop that changes the
   * table.
   */
  @Override
  boolean endsAMove(Interpreter start, Interpreter game) {
    return game.purpose() == ChoiceStep.Purpose.ACTION
        || (game.pendingStep() == start.pendingStep()
            && game.chooser() == start.chooser()
            && game.table().fingerprint() != start.table().fingerprint());
  }

  @Override
  int standing(Interpreter game, int player) {
    return (int) (WHOLE * worth(prospect(game, player)));
  }

  @Override
  long work() {
    return work;
  }

  double worth(Prospect prospect) {
    return prospect.chance()
        + (spread == 0
            ? 0
            : WORTH_OF_A_SPREAD * Math.max(-100, Math.min(100, prospect.lead() / spread)));
  }

  /** For a game that may be over. The lead is for the deal of {@link #beginAt}. */
  Prospect prospect(Interpreter game, int player) {
    Result result = game.table().result();
    if (result != null) {
      double share = result.isDraw() ? 1.0 / sides() : result.isWonBy(PlayerId.of(player)) ? 1 : 0;
      return new Prospect(share, lead(game, player));
    }
    int lead = lead(game, player);
    Judgement.Verdict verdict = judgement.judge(features(game, player, lead));
    return new Prospect(
        verdict.chance(), lead + (game.deals() == deal ? verdict.gain() * spread : 0));
  }

  /** A position's features, until the next is looked at. */
  ActiveFeatures features(Interpreter game, int player, int lead) {
    Features features = judgement.features();
    features.read(game, player, active);
    if (goal.hasDistance()) {
      int own = ownSide(game, player);
      int rival =
          guesses.isEmpty()
              ? nearestOpponent(game, player)
              : Guesses.of(guesses, game.turnOfTheDeal());
      features.add(Features.Standing.OWN_DISTANCE, own, active);
      features.add(Features.Standing.RIVAL_DISTANCE, rival, active);
      features.add(Features.Standing.LEAD_IN_DISTANCE, rival - own, active);
      active.setHint(perDistance * (rival - own));
    }
    if (goal.score() != null) {
      features.add(Features.Standing.OWN_SCORE, game.measure(player, goal.score()), active);
      features.add(Features.Standing.LEAD_IN_SCORE, lead, active);
      if (!goal.hasDistance()) {
        active.setHint((float) lead / Math.max(1, spread));
      }
    }
    work += 8 + active.count() / FEATURES_A_STEP;
    return active;
  }

  /**
   * A chance as people should be told it, when some share of it was judged and the rest seen to the
   * end.
   */
  double sober(double chance, double judged) {
    double times = (double) judgement.learned().optimism() / Learned.NO_OPTIMISM;
    double level = Optimism.takenOff(Math.max(0, Math.min(1, chance)), 1 + judged * (times - 1));
    double power = 1 + judged * TIMIDITY;
    double won = StrictMath.pow(level, power);
    double lost =
        StrictMath.pow(1 - level, power) * StrictMath.pow(Math.max(1, sides() - 1), 1 - power);
    return won / (won + lost);
  }

  /** A {@link #lead} in points, if the game has scores. */
  OptionalDouble inPoints(double lead) {
    return scoreLead.inPoints(lead);
  }

  int lead(Interpreter game, int player) {
    return scoreLead.of(game, player);
  }

  /**
   * Whether the rivals' distance rests on hidden cards. An imagined rival then stands worse than a
   * real one.
   */
  boolean guessesAtRivals() {
    return !guesses.isEmpty();
  }
}

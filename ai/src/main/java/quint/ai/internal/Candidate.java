package quint.ai.internal;

import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;
import quint.engine.PlayerId;

/** A line, and how it has done so far in imagined games. */
final class Candidate {
  /** The judgement of the line itself weighs as much as so many games that were played on. */
  private static final int TRUST = 6;

  /** How far the judgement of a position may be from its true chance. The docs measure it. */
  static final double ERROR_OF_JUDGEMENT = 0.05;

  final TurnLine line;
  final int player;
  private Prospect atOnce = new Prospect(0, 0);
  private Prospect later = new Prospect(0, 0);
  private double squares;
  private int games;
  private int turns;
  private int ended;
  private int loops;

  Candidate(TurnLine line, PlayerId player) {
    this.line = line;
    this.player = player.ordinal();
  }

  /** A game in which the line loops counts as lost. */
  void add(Playout.@Nullable Trial trial, int turnsOn) {
    turns = Math.max(turns, turnsOn);
    games++;
    Prospect lost = new Prospect(0, later.lead());
    atOnce = atOnce.towards(trial == null ? lost : trial.atOnce(), 1.0 / games);
    later = later.towards(trial == null ? lost : trial.later(), 1.0 / games);
    squares += trial == null ? 0 : trial.later().chance() * trial.later().chance();
    ended += trial == null || trial.ended() ? 1 : 0;
    loops += trial == null ? 1 : 0;
  }

  /** The more of its games have ended, the less a judgement is needed. */
  Prospect prospect() {
    double trust = (double) TRUST * (games - ended) / games;
    return later.towards(atOnce, trust / (trust + games));
  }

  /** What it is ranked by. Looping for ever is worse than losing. */
  double worth(LearnedEvaluator evaluator) {
    return evaluator.worth(prospect()) - (double) loops / games;
  }

  /** Its chance as people should be told it. */
  double chance(LearnedEvaluator evaluator) {
    return evaluator.sober(prospect().chance(), 1 - (double) ended / games);
  }

  Estimate estimate(LearnedEvaluator evaluator) {
    double variance = Math.max(0, squares / games - later.chance() * later.chance());
    double luck = 2 * Math.sqrt(variance / Math.max(1, games - 1));
    double judged = ended == games ? 0 : ERROR_OF_JUDGEMENT;
    return new Estimate(
        chance(evaluator),
        games,
        Math.sqrt(luck * luck + judged * judged),
        turns,
        ended,
        evaluator.inPoints(prospect().lead()));
  }
}

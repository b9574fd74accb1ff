package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.ai.internal.judgement.ActiveFeatures;
import quint.ai.internal.judgement.Example;
import quint.engine.internal.Interpreter;

/**
 * Turns the moves of one game of practice into examples. What a position should have been judged is
 * a blend of what its player's later ones were, and of the result: TD(λ). No whim is counted for or
 * against anybody.
 */
final class Lessons {
  /** How much of a position's lesson comes from beyond its player's next move. */
  private static final double FORESIGHT = 0.7;

  /** In a long game a chance looks further: over about one of so many parts of it. */
  private static final double PARTS = 8;

  private final LearnedEvaluator evaluator;
  private final List<List<Moment>> byPlayer;

  /** Nothing has been learned yet, so only results are worth learning from. */
  private final boolean isFirstRound;

  /**
   * One move.
   *
   * @param best how the best move that its player had was judged
   * @param lead the player's lead in score before it
   * @param leadAfter the same where it is judged
   * @param windfalls what the others' whims gave the player before their next move
   */
  @SuppressWarnings("ArrayRecordComponent") // There are many, and none is compared.
  private record Moment(
      int[] active,
      float hint,
      Prospect best,
      boolean wasBest,
      int deal,
      int lead,
      int leadAfter,
      List<Prospect> windfalls) {}

  Lessons(LearnedEvaluator evaluator) {
    this.evaluator = evaluator;
    byPlayer = Stream.<List<Moment>>generate(ArrayList::new).limit(evaluator.players()).toList();
    isFirstRound = evaluator.judgement().learned().isEmpty();
  }

  /** Notes the chooser's move from one game to another. */
  void note(Interpreter from, Interpreter to, Prospect best, boolean isWhim) {
    int player = from.chooser();
    if (isWhim) {
      shareOut(best.minus(evaluator.prospect(to, player)), player);
    }
    int leadAfter = evaluator.lead(to, player);
    boolean teaches = to.table().result() == null && to.deals() == from.deals();
    ActiveFeatures active =
        teaches ? evaluator.features(to, player, leadAfter) : new ActiveFeatures();
    Moment moment =
        new Moment(
            active.toArray(),
            active.hint(),
            best,
            !isWhim,
            from.deals(),
            evaluator.lead(from, player),
            leadAfter,
            new ArrayList<>());
    byPlayer.get(player).add(moment);
  }

  /** What a whim has cost its side, the others have gained, by no merit of their latest moves. */
  private void shareOut(Prospect cost, int player) {
    for (int other = 0; other < byPlayer.size() && !isFirstRound; other++) {
      if (other != player && !byPlayer.get(other).isEmpty()) {
        double share = evaluator.areAllies(other, player) ? -1 : 1.0 / (evaluator.sides() - 1);
        latest(byPlayer.get(other)).windfalls().add(cost.times(share));
      }
    }
  }

  /** There is one if there are several sides, and all players have moved, and none on a whim. */
  Optional<Optimism.Sighting> sighting() {
    if (evaluator.sides() < 2
        || byPlayer.stream().anyMatch(own -> own.isEmpty() || !latest(own).wasBest())) {
      return Optional.empty();
    }
    List<Double> chances = byPlayer.stream().map(own -> latest(own).best().chance()).toList();
    return Optional.of(new Optimism.Sighting(chances, evaluator.players() / evaluator.sides()));
  }

  private static Moment latest(List<Moment> own) {
    return own.get(own.size() - 1);
  }

  /** Adds the examples of a game that has stopped here. */
  void teach(Interpreter end, List<Example> examples) {
    for (int player = 0; player < byPlayer.size(); player++) {
      teach(byPlayer.get(player), end, player, examples);
    }
  }

  /**
   * Goes backwards through one player's moves. A whim of theirs passes nothing back but what they
   * passed up.
   */
  private void teach(List<Moment> steps, Interpreter end, int player, List<Example> examples) {
    evaluator.beginAt(end);
    Prospect last = evaluator.prospect(end, player);
    double chance = last.chance();
    double lead = last.lead();
    if (end.table().result() != null && end.table().result().isDraw()) {
      // Without a winner, the distance still hints at who did better.
      double mine = evaluator.ownSide(end, player);
      double theirs = evaluator.nearestOpponent(end, player);
      chance = (1 + 0.5 * Math.signum(theirs - mine)) / Math.max(2, evaluator.sides());
    }
    for (int at = steps.size() - 1; at >= 0; at--) {
      Moment step = steps.get(at);
      for (Prospect windfall : step.windfalls()) {
        chance -= windfall.chance();
        lead -= windfall.lead();
      }
      if (step.active().length > 0) {
        examples.add(
            new Example(
                evaluator.judgement().features(),
                step.active(),
                step.hint(),
                (float) chance,
                (float) (lead - step.leadAfter())));
      }
      double far = isFirstRound ? 1 : step.wasBest() ? FORESIGHT : 0;
      double further =
          isFirstRound ? 1 : step.wasBest() ? Math.max(FORESIGHT, 1 - PARTS / steps.size()) : 0;
      chance = further * chance + (1 - further) * step.best().chance();
      boolean opensADeal = at > 0 && steps.get(at - 1).deal() != step.deal();
      lead = opensADeal ? step.lead() : far * lead + (1 - far) * step.best().lead();
    }
  }
}

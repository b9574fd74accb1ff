package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quint.ai.internal.judgement.ActiveFeatures;
import quint.ai.internal.judgement.Example;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;

/**
 * Plays games of practice, in which everybody takes the move that is judged best, and now and then
 * another. Each position that a player moves to becomes an example. What it should have been judged
 * is a blend of what their later ones were, and of the result: TD(λ). For one thread.
 */
final class SelfPlay {
  /** For listing the lines of one move. */
  private static final int BUDGET = 1_000;

  /** How much of a position's lesson comes from beyond its player's next move. */
  private static final double FORESIGHT = 0.7;

  /** In a long game a chance looks further: over about one of so many parts of it. */
  private static final double PARTS = 8;

  /** One move in so many is made at random, or nothing would be learned of what is never tried. */
  private static final int WHIMS = 12;

  private final Rules rules;
  private final Features features;
  private final LearnedEvaluator evaluator;
  private final MoveGenerator judged;

  /** Nothing has been learned yet, so only results are worth learning from. */
  private final boolean isFirstRound;

  private long played;

  /**
   * One move.
   *
   * @param best how the best move that its player had was judged
   * @param lead the player's lead in score before it
   * @param leadAfter the same where it is judged
   */
  @SuppressWarnings("ArrayRecordComponent") // There are many, and none is compared.
  private record Moment(
      int[] active,
      float hint,
      Prospect best,
      boolean wasBest,
      int deal,
      int lead,
      int leadAfter) {}

  SelfPlay(Rules rules, Judgement judgement) {
    this.rules = rules;
    features = judgement.features();
    evaluator = new LearnedEvaluator(rules, judgement);
    judged = new MoveGenerator(evaluator);
    isFirstRound = judgement.learned().isEmpty();
  }

  /** All that it has ever done, in steps. */
  long cost() {
    return played + judged.cost();
  }

  /**
   * Plays one game, or as much of it as this much work allows, adds its examples, and returns how
   * many deals it had.
   */
  int play(long seed, long work, List<Example> examples) {
    Dice dice = new Dice(seed);
    Game game =
        INTERNALS.imagine(
            rules, rules.components().unpacked(), dice.next(), Horizon.GAME_END, null);
    if (game.isWaiting()) {
      game = game.view(game.askedPlayer()).deal(dice.next());
    }
    Interpreter run = INTERNALS.interpreter(game);
    List<List<Moment>> steps =
        Stream.<List<Moment>>generate(ArrayList::new).limit(evaluator.players()).toList();
    for (long limit = cost() + work; game.isWaiting() && cost() + run.work() < limit; ) {

      move(game, dice, steps.get(run.chooser()));
    }
    played += run.work() + (run.looped() ? Interpreter.LOOP_WORK : 0) + 100;
    for (int player = 0; player < steps.size(); player++) {
      teach(steps.get(player), run, player, examples);
    }
    return 1 + run.deals();
  }

  private void move(Game game, Dice dice, List<Moment> own) {
    Interpreter run = INTERNALS.interpreter(game);
    int player = run.chooser();
    BestLines list = BestLines.greedy(dice.next());
    // The game itself has the secret choices that have been made so far.
    Game seen = run.isAskingInSecret() ? game.view(game.askedPlayer()).deal(dice.next()) : game;
    judged.generate(seen, BUDGET, list);
    TurnLine line = list.lines().get(0);
    Interpreter end = INTERNALS.interpreter(judged.end(game, line));
    Prospect best = evaluator.prospect(end, player);
    boolean isWhim =
        !line.wins() && (dice.below(WHIMS) == 0 || game.decision() >= Planner.MAX_DECISIONS);
    if (isWhim) {
      line = judged.anyLine(game, dice);
      end = INTERNALS.interpreter(judged.end(game, line));
    }
    if (judged
        .endedEarly()) { // The game doesn't come to that end, so it has nothing to teach about it.
      line.follow(run);
      return;
    }
    int leadAfter = evaluator.lead(end, player);
    boolean teaches = end.table().result() == null && end.deals() == run.deals();
    ActiveFeatures active =
        teaches ? evaluator.features(end, player, leadAfter) : new ActiveFeatures();
    own.add(
        new Moment(
            active.toArray(),
            active.hint(),
            best,
            !isWhim,
            run.deals(),
            evaluator.lead(run, player),
            leadAfter));
    line.follow(run);
  }

  /**
   * Goes backwards through one player's moves. A whim passes nothing back but what they passed up.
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
      if (step.active().length > 0) {
        examples.add(
            new Example(
                features,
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

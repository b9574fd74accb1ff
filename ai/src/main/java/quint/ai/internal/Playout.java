package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.internal.Interpreter;

/** Plays a line in an imagined game, then a few greedy turns for everybody. For one thread. */
final class Playout {
  /** For listing the lines of one imagined turn. */
  private static final int BUDGET = 600;

  /**
   * A win counts for this much less with each turn that it takes, so that quicker wins are
   * preferred.
   */
  private static final double DISCOUNT_A_TURN = 0.004;

  private static final double MOST_DISCOUNT = 13 * DISCOUNT_A_TURN;

  /**
   * How much of a whole game the widest lead is worth when a playout for two sides is cut short.
   */
  private static final double LEAD = 0.3;

  private static final int SLOWER = 2;

  private final Evaluator evaluator;
  private final MoveGenerator generator;
  private final Game game;
  private long steps;

  Playout(Game like) {
    this.evaluator = Evaluator.distanceDifference(like.rules());
    this.generator = new MoveGenerator(evaluator);
    this.game = like.copy();
  }

  /**
   * Its work so far, in answers at a basic table. Others' take longer, and much longer where the
   * rules search among sets of cards.
   */
  long cost() {
    return game.rules().components().isBasic()
        ? work()
        : SLOWER * work() + generator.extraSteps() / 2;
  }

  /** All the answers that it has ever given. */
  private long work() {
    return steps + generator.work();
  }

  /**
   * Adds what the game is worth to each player, from 0 to 1, so many turns after this one, or
   * sooner if the turns are huge. A line that loops is worth nothing.
   */
  void play(Game dealt, TurnLine line, int turns, long seed, double[] totals) {
    game.restore(dealt);
    int first = game.turn();
    follow(line);
    if (INTERNALS.interpreter(game).looped() && game.turn() == first) {
      return;
    }
    long limit = work() + (turns + 1L) * 2 * BUDGET;
    while (game.isWaiting() && game.turn() <= first + turns && work() < limit) {
      if (INTERNALS.interpreter(game).isAskingInSecret()) {
        // A greedy player would answer the secret choices that have been made so far.
        give(INTERNALS.interpreter(game).randomAnswer());
      } else {
        BestLines best = BestLines.greedy(MoveSelector.seedFor(seed, game.turn(), game.decision()));
        generator.generate(game, BUDGET, best);
        follow(best.lines().get(0));
      }
    }
    double delay =
        Math.min(MOST_DISCOUNT, DISCOUNT_A_TURN * Math.min(turns + 1, game.turn() - first));
    for (int player = 0; player < totals.length; player++) {
      totals[player] += worth(player, delay);
    }
  }

  private double worth(int player, double delay) {
    Result result = game.result();
    boolean alone = evaluator.sides() == 1;
    // With nobody to lead, it is the distance alone that tells two unwon games apart.
    double even = alone ? LEAD / 2 : 1.0 / evaluator.sides();
    if (result != null && result.isDraw() && !alone) {
      return even;
    } else if (result == null || result.winners().isEmpty()) {
      double mine = evaluator.ownSide(INTERNALS.interpreter(game), player);
      double theirs = evaluator.nearestOpponent(INTERNALS.interpreter(game), player);
      double widest = alone ? even : 2 * even * LEAD;
      return even + widest * (theirs - mine) / (Math.abs(theirs) + Math.abs(mine) + 1);
    }
    return result.isWonBy(PlayerId.of(player))
        ? 1 - delay
        : delay / Math.max(1, evaluator.sides() - 1);
  }

  /** A line that was found in another deal may not fit this one to its end. */
  private void follow(TurnLine line) {
    int player = INTERNALS.interpreter(game).chooser();
    int surprises = INTERNALS.interpreter(game).surprises(player);
    for (int step = 0;
        step < line.length()
            && line.answer(step) < game.answerCount()
            && TurnLine.goesOn(game, player, surprises);
        step++) {
      give(line.answer(step));
    }
  }

  private void give(int answer) {
    game.answer(answer);
    steps += 1 + (INTERNALS.interpreter(game).looped() ? Interpreter.LOOP_WORK : 0);
  }
}

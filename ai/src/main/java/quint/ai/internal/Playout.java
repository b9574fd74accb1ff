package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.internal.Interpreter;

/** Plays a line in an imagined game, then a few greedy turns for both sides. For one thread. */
final class Playout {
  /** For listing the lines of one imagined turn. */
  private static final int BUDGET = 600;

  /**
   * A win counts for this much less with each turn that it takes, so that quicker wins are
   * preferred.
   */
  private static final double DISCOUNT_A_TURN = 0.004;

  /** How much of a whole game the widest lead is worth when a playout is cut short. */
  private static final double LEAD = 0.3;

  private final int me;
  private final Evaluator evaluator;
  private final MoveGenerator generator;
  private final Game game;
  private long steps;

  Playout(Game like, PlayerId player) {
    this.me = player.ordinal();
    this.evaluator = Evaluator.distanceDifference(like.rules());
    this.generator = new MoveGenerator(evaluator);
    this.game = like.copy();
  }

  /** All the answers that it has ever given. */
  long work() {
    return steps + generator.work();
  }

  /**
   * What the game is worth to the player, from 0 to 1, so many turns after this one, or sooner if
   * the turns are huge.
   */
  double value(Game dealt, TurnLine line, int turns, long seed) {
    game.restore(dealt);
    int first = game.turn();
    follow(line);
    if (INTERNALS.interpreter(game).looped() && game.turn() == first) {
      return 0;
    }
    long limit = work() + (turns + 1L) * 2 * BUDGET;
    while (game.isWaiting() && game.turn() <= first + turns && work() < limit) {
      BestLines best = BestLines.greedy(MoveSelector.seedFor(seed, game.turn(), game.decision()));
      generator.generate(game, BUDGET, best);
      follow(best.lines().get(0));
    }
    Result winner = game.result();
    if (winner != null && winner.isDraw()) {
      return 0.5;
    } else if (winner == null || winner.winners().isEmpty()) {
      double mine = evaluator.distance(game, me);
      double theirs = evaluator.nearestOpponent(game, me);
      return 0.5 + LEAD * (theirs - mine) / (Math.abs(theirs) + Math.abs(mine) + 1);
    }
    double delay = DISCOUNT_A_TURN * Math.min(turns + 1, game.turn() - first);
    return winner.isWonBy(PlayerId.of(me)) ? 1 - delay : delay;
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
      steps++;
      game.answer(line.answer(step));
      steps += INTERNALS.interpreter(game).looped() ? Interpreter.LOOP_WORK : 0;
    }
  }
}

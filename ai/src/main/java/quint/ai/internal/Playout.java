package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.internal.Interpreter;

/** Plays a line in an imagined game, and then everybody's best-judged moves. For one thread. */
final class Playout {
  /** As a number of turns: not even the rest of this one. */
  static final int AT_ONCE = -1;

  /** For listing the lines of one imagined move. */
  private static final int BUDGET = 400;

  /** A turn that costs more steps than this is judged where it stands. */
  private static final long MOST_A_TURN = 400_000;

  /** A later end counts for this much less with each turn, so that a quick win is preferred. */
  private static final double DELAY = 0.002;

  private final LearnedEvaluator evaluator;
  private final MoveGenerator generator;
  private final Game game;
  private final Interpreter run;

  /**
   * How a line did in one imagined game.
   *
   * @param atOnce after the player's last move in this turn
   * @param later a blend of the later judgements and the result. The nearer ones have less luck in
   *     them, and the further ones less error
   */
  record Trial(Prospect atOnce, Prospect later, boolean ended) {}

  Playout(Judgement judgement, Game like) {
    evaluator = new LearnedEvaluator(like.rules(), judgement);
    generator = new MoveGenerator(evaluator);
    game = like.copy();
    run = INTERNALS.interpreter(game);
  }

  /** All that it has ever done, in steps. */
  long cost() {
    return run.work() + generator.cost();
  }

  /**
   * Plays on until the player has moved in so many more turns, or until the deal or the game is
   * over.
   *
   * @return null if the line sends the rules into a loop
   */
  @Nullable Trial play(Game dealt, TurnLine line, int player, int turns, long seed) {
    game.restore(dealt);
    Interpreter start = INTERNALS.interpreter(dealt);
    List<Prospect> prospects = new ArrayList<>();
    boolean ended = false;
    boolean turnIsOver = false;
    if (line.length() > 0) {
      MoveGenerator.Ending ending = generator.ending(dealt, line);
      Interpreter end = INTERNALS.interpreter(ending.game());
      if (end.looped()) {
        return null;
      }
      prospects.add(evaluator.prospect(end, player));
      ended = end.table().result() != null;
      turnIsOver = ended || !(ending.isEarly() || ending.game().isWaiting());
    }
    if (turns != AT_ONCE && !(turns == 0 && turnIsOver)) {
      line.follow(run);
      playOn(start, player, turns, new Dice(seed), prospects);
      ended = game.result() != null;
    }
    return new Trial(prospects.get(0), blend(prospects, turns), ended);
  }

  private void playOn(
      Interpreter start, int player, int turns, Dice dice, List<Prospect> prospects) {
    long limit = cost() + (turns + 1) * MOST_A_TURN;
    int first = start.table().turn();
    int judgedTurn = prospects.isEmpty() ? -1 : first;
    while (game.isWaiting() && run.deals() == start.deals() && cost() < limit) {
      if (turns == 0 && game.turn() != first) {
        return;
      }
      TurnLine line = next(dice);
      if (run.chooser() == player && (game.turn() != judgedTurn || game.turn() == first)) {
        if (game.turn() == judgedTurn) {
          prospects.clear();
        }
        judgedTurn = game.turn();
        prospects.add(evaluator.prospect(INTERNALS.interpreter(generator.end(game, line)), player));
        if (turns > 0 && prospects.size() > turns) {
          return;
        }
      }
      line.follow(run);
    }
    prospects.add(atTheStop(start, player, prospects));
  }

  /** How the player stands when the game or the deal is over, or the work has run out. */
  private Prospect atTheStop(Interpreter start, int player, List<Prospect> prospects) {
    evaluator.beginAt(start);
    Prospect now = evaluator.prospect(run, player);
    if (game.result() != null) {
      double delay =
          game.turn() == start.table().turn() ? 0 : DELAY * Math.min(prospects.size(), 10);
      return new Prospect(
          now.chance() * (1 - delay) + delay / Math.max(2, evaluator.sides()), now.lead());
    } else if (!prospects.isEmpty()) {
      // Only where a player has just moved is their chance judged well.
      return new Prospect(prospects.get(prospects.size() - 1).chance(), now.lead());
    }
    return now;
  }

  /** In a secret choice, the best move would answer those that have been made so far. */
  private TurnLine next(Dice dice) {
    return run.isAskingInSecret()
        ? generator.anyLine(game, dice)
        : generator.greedy(game, BUDGET, dice.next()).best();
  }

  private static Prospect blend(List<Prospect> prospects, int turns) {
    Prospect blend = prospects.get(prospects.size() - 1);
    for (int at = prospects.size() - 2; at >= 1; at--) {
      blend = blend.towards(prospects.get(at), 1 / (1 + (double) turns));
    }
    return blend;
  }
}

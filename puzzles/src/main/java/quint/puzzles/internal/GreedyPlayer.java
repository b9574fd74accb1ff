package quint.puzzles.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import quint.ai.Move;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Result;

/** Finds out whether the classic player's best-scored move leads to a win. For one thread. */
final class GreedyPlayer {
  private static final int MAX_ANSWERS = 200_000;

  private final GoalDistance toGoal;
  private final WinSearch search;
  private final int lastTurn;
  private final WorkMeter meter;
  private int answers;

  GreedyPlayer(GoalDistance toGoal, WinSearch search, int lastTurn, WorkMeter meter) {
    this.meter = meter;
    this.toGoal = toGoal;
    this.search = search;
    this.lastTurn = lastTurn;
  }

  /** Whether any of the moves that share the best score in this turn can still win in time. */
  boolean canWin(Game game) {
    if (!game.isWaiting() || game.askedPlayer() != Puzzle.SOLVER) {
      return search.wins(game, lastTurn);
    }
    int[] scores = new int[game.answerCount()];
    Arrays.setAll(scores, answer -> score(after(game, answer, Horizon.VERDICT)));
    int best = Arrays.stream(scores).max().orElseThrow();
    return IntStream.range(0, scores.length)
        .filter(answer -> scores[answer] == best && !game.isRedundant(answer))
        .anyMatch(answer -> canWin(after(game, answer, Horizon.TURN_END)));
  }

  /** In how many of a solution's turns no best-scored move would do. */
  int mistakes(Game root, List<Integer> solution) {
    Game game = root.copy();
    int mistakes = 0;
    int judged = 0;
    for (int answer : solution) {
      while (!game.isWaiting()) {
        WinSearch.beginTurn(game);
      }
      if (judged < game.turn()) {
        judged = game.turn();
        mistakes += canWin(game) ? 0 : 1;
      }
      game.answer(answer);
    }
    return mistakes;
  }

  private int score(Game game) {
    Result result = game.result();
    if (result != null && !result.isDraw()) {
      return result.isWonBy(Puzzle.SOLVER) ? Move.WIN : Move.LOSS;
    } else if (!game.isWaiting()) {
      return toGoal.distance(game, Puzzle.SOLVER.opponent()) - toGoal.distance(game, Puzzle.SOLVER);
    }
    int sign = game.askedPlayer() == Puzzle.SOLVER ? 1 : -1;
    int best = Integer.MIN_VALUE;
    for (int answer = 0; answer < game.answerCount(); answer++) {
      if (!game.isRedundant(answer)) {
        best = Math.max(best, sign * score(after(game, answer, Horizon.VERDICT)));
      }
    }
    return sign * best;
  }

  private Game after(Game game, int answer, Horizon horizon) {
    if (++answers > MAX_ANSWERS || game.decision() > WinSearch.MAX_DEPTH) {
      throw new WinSearch.Exhausted();
    }
    meter.add(1);
    Game next = game.copy();
    next.stopAt(horizon);
    next.answer(answer);
    return next;
  }
}

package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Move;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.Winner;
import quint.engine.internal.Interpreter;

/** Scores a table for one player, by the pack's distance from the goal. */
final class Evaluator {
  /** The score of a line in which the pack loops: worse than a loss, so that it is picked last. */
  static final int LOOP = 2 * Move.LOSS;

  private final boolean scripted;
  private final @Nullable RowDistance rows;
  private final boolean countsOpponent;

  private Evaluator(Rules rules, boolean countsOpponent) {
    this.scripted = INTERNALS.program(rules).code().goal().distance() != null;
    this.rows = scripted || rules.goalRows().isEmpty() ? null : RowDistance.of(rules);
    this.countsOpponent = countsOpponent;
  }

  /** Scores the opponent's distance minus the player's own. */
  static Evaluator distanceDifference(Rules rules) {
    return new Evaluator(rules, true);
  }

  /** Scores the player's own distance alone, negated so that more is still better. */
  static Evaluator ownDistanceOnly(Rules rules) {
    return new Evaluator(rules, false);
  }

  int score(Game game, int player) {
    Winner winner = game.winner();
    if (winner != null && winner != Winner.DRAW) {
      return winner.ordinal() == player ? Move.WIN : Move.LOSS;
    } else if (winner != null && INTERNALS.interpreter(game).looped()) {
      return LOOP;
    }
    return (countsOpponent ? distance(game, player ^ 1) : 0) - distance(game, player);
  }

  int distance(Game game, int player) {
    Interpreter run = INTERNALS.interpreter(game);
    if (scripted) {
      return run.scriptedDistance(player);
    }
    return rows == null ? 0 : rows.of(run, player);
  }

  Distances distances(Game game) {
    return new Distances(distance(game, 0), distance(game, 1));
  }
}

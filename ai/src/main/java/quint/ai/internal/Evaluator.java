package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Move;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Formula;

/** Scores a table for one player, by the pack's distance from the goal. */
final class Evaluator {
  /** The score of a line in which the pack loops: worse than a loss, so that it is picked last. */
  static final int LOOP = 2 * Move.LOSS;

  private final @Nullable Formula scripted;
  private final @Nullable RowDistance rows;
  private final boolean countsOpponents;

  /** For each player, those outside their team. */
  private final int[][] opponents;

  private Evaluator(Rules rules, boolean countsOpponents) {
    Components box = rules.components();
    this.scripted = INTERNALS.program(rules).code().goal().distance();
    this.rows = scripted != null || rules.goalRows().isEmpty() ? null : RowDistance.of(rules);
    this.countsOpponents = countsOpponents;
    this.opponents =
        box.players().stream()
            .map(
                player ->
                    box.players().stream()
                        .filter(other -> !box.team(player).includes(other))
                        .mapToInt(PlayerId::ordinal)
                        .toArray())
            .toArray(int[][]::new);
  }

  /** Scores the nearest opponent's distance minus the player's own. */
  static Evaluator distanceDifference(Rules rules) {
    return new Evaluator(rules, true);
  }

  /** Scores the player's own distance alone, negated so that more is still better. */
  static Evaluator ownDistanceOnly(Rules rules) {
    return new Evaluator(rules, false);
  }

  int score(Game game, int player) {
    Result result = game.result();
    if (result != null && !result.winners().isEmpty()) {
      return result.isWonBy(PlayerId.of(player)) ? Move.WIN : Move.LOSS;
    } else if (result != null && INTERNALS.interpreter(game).looped()) {
      return LOOP;
    }
    return (countsOpponents ? nearestOpponent(game, player) : 0) - distance(game, player);
  }

  /** The least distance among a player's opponents, or 0 if there is none. */
  int nearestOpponent(Game game, int player) {
    int nearest = opponents[player].length == 0 ? 0 : Integer.MAX_VALUE;
    for (int opponent : opponents[player]) {
      nearest = Math.min(nearest, distance(game, opponent));
    }
    return nearest;
  }

  int distance(Game game, int player) {
    Interpreter interpreter = INTERNALS.interpreter(game);
    if (scripted != null) {
      return interpreter.measure(player, scripted);
    }
    return rows == null ? 0 : rows.of(interpreter, player);
  }

  Distances distances(Game game) {
    return new Distances(
        IntStream.range(0, opponents.length).mapToObj(player -> distance(game, player)).toList());
  }
}

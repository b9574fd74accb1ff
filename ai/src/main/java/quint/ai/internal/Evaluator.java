package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Move;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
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

  /** The players of each side: a team, or one who has no partner. */
  private final int[][] sides;

  private final int[] sideOf;

  private Evaluator(Rules rules, boolean countsOpponents) {
    Components box = rules.components();
    this.scripted = INTERNALS.program(rules).code().goal().distance();
    this.rows = scripted != null || rules.goalRows().isEmpty() ? null : RowDistance.of(rules);
    this.countsOpponents = countsOpponents;
    List<PlayerSet> teams = box.players().stream().map(box::team).distinct().toList();
    this.sides =
        teams.stream()
            .map(team -> team.players().stream().mapToInt(PlayerId::ordinal).toArray())
            .toArray(int[][]::new);
    this.sideOf = box.players().stream().map(box::team).mapToInt(teams::indexOf).toArray();
  }

  /** Scores the nearest other side's distance minus that of the player's own. */
  static Evaluator distanceDifference(Rules rules) {
    return new Evaluator(rules, true);
  }

  /** Scores the distance of the player's own side alone, negated so that more is still better. */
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
    return (countsOpponents ? nearestOpponent(game, player) : 0) - ownSide(game, player);
  }

  int players() {
    return sideOf.length;
  }

  int sides() {
    return sides.length;
  }

  /** Whether they are partners, or the same player. */
  boolean areAllies(int one, int other) {
    return sideOf[one] == sideOf[other];
  }

  /** The distances of a player and their partners, added up. */
  int ownSide(Game game, int player) {
    return total(game, sides[sideOf[player]]);
  }

  /** The least distance among the other sides, or 0 if there is none. */
  int nearestOpponent(Game game, int player) {
    int nearest = sides.length == 1 ? 0 : Integer.MAX_VALUE;
    for (int side = 0; side < sides.length; side++) {
      if (side != sideOf[player]) {
        nearest = Math.min(nearest, total(game, sides[side]));
      }
    }
    return nearest;
  }

  private int total(Game game, int[] side) {
    int total = distance(game, side[0]);
    for (int partner = 1; partner < side.length; partner++) {
      total += distance(game, side[partner]);
    }
    return total;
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
        IntStream.range(0, players()).mapToObj(player -> distance(game, player)).toList());
  }
}

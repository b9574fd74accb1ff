package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Move;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Formula;

/** Scores a table for one player, by the pack's distance from the goal. */
sealed class Evaluator permits LearnedEvaluator {
  /** The score of a line in which the pack loops: worse than a loss, so that it is picked last. */
  static final int LOOP = 2 * Move.LOSS;

  private final @Nullable Formula scripted;
  private final @Nullable RowDistance rows;
  private final boolean countsOpponents;

  /** For each player, a bit for them and each of their partners. */
  private final int[] teams;

  /** Whether two players face each other, so that a score needs no loop over the sides. */
  private final boolean isOneOnOne;

  Evaluator(Rules rules, boolean countsOpponents) {

    this.scripted = INTERNALS.program(rules).code().goal().distance();
    this.rows = scripted != null || rules.goalRows().isEmpty() ? null : RowDistance.of(rules);
    this.countsOpponents = countsOpponents;
    this.teams =
        rules.components().players().stream()
            .mapToInt(player -> rules.components().team(player).bits())
            .toArray();
    this.isOneOnOne = teams.length == 2 && sides() == 2;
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
    return score(INTERNALS.interpreter(game), player);
  }

  int score(Interpreter game, int player) {
    Result result = game.table().result();
    if (result != null && !result.winners().isEmpty()) {
      return result.isWonBy(PlayerId.of(player)) ? Move.WIN : Move.LOSS;
    } else if (result != null && game.looped()) {
      return LOOP;
    }

    return standing(game, player);
  }

  /** The score of a game that nobody has won. */
  int standing(Interpreter game, int player) {
    return (countsOpponents ? nearestOpponent(game, player) : 0) - ownSide(game, player);
  }

  /** Is told the game from which the next lines start. */
  void beginAt(Interpreter game) {}

  /** Whether a game that is waiting can be scored as it is, before the turn's end. */
  boolean endsAMove(Interpreter start, Interpreter game) {
    return false;
  }

  /** What its scoring has cost besides the pack's formulas, in {@link Interpreter#work}. */
  long work() {
    return 0;
  }

  int players() {
    return teams.length;
  }

  int sides() {
    return teams.length / Integer.bitCount(teams[0]);
  }

  /** Whether they are partners, or the same player. */
  boolean areAllies(int one, int other) {
    return teams[one] == teams[other];
  }

  /** The distances of a player and their partners, added up. */
  int ownSide(Interpreter game, int player) {
    return isOneOnOne ? distance(game, player) : total(game, teams[player]);
  }

  /** The least distance among the other sides, or 0 if there is none. */
  int nearestOpponent(Interpreter game, int player) {
    if (isOneOnOne) {
      return distance(game, 1 - player);
    }
    int others = (1 << teams.length) - 1 & ~teams[player];
    int nearest = others == 0 ? 0 : Integer.MAX_VALUE;
    while (others != 0) {
      int team = teams[Integer.numberOfTrailingZeros(others)];
      nearest = Math.min(nearest, total(game, team));
      others &= ~team;
    }
    return nearest;
  }

  private int total(Interpreter game, int team) {
    int total = 0;
    for (int left = team; left != 0; left &= left - 1) {
      total += distance(game, Integer.numberOfTrailingZeros(left));
    }
    return total;
  }

  int distance(Interpreter game, int player) {
    if (scripted != null) {
      return game.measure(player, scripted);
    }
    return rows == null ? 0 : rows.of(game, player);
  }

  Distances distances(Game game) {
    return new Distances(
        IntStream.range(0, players())
            .mapToObj(player -> distance(INTERNALS.interpreter(game), player))
            .toList());
  }
}

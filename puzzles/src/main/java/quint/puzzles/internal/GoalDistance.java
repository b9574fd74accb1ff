package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import quint.ai.internal.NearestRow;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;

/** The pack's distance from the goal, measured on a running game. For one thread. */
final class GoalDistance {
  private static final int MAX_REMEMBERED = 1 << 18;

  /** How far a promising line may lag behind a steady approach to the goal. */
  private static final int SLACK = 3;

  private final Map<Long, Integer> known = new HashMap<>();
  private final Rules rules;

  GoalDistance(Rules rules) {
    this.rules = rules;
  }

  int distance(Game game, PlayerId player) {
    Interpreter run = INTERNALS.interpreter(game);
    Formula scripted = INTERNALS.program(rules).code().goal().distance();
    if (scripted != null) {
      return run.measure(player.ordinal(), scripted);
    }
    int board = PileId.of(player.ordinal(), PileId.BOARD);
    int[] values = new int[run.table().size(board)];
    Arrays.setAll(values, slot -> run.value(run.table().card(board, slot)));
    return distance(values);
  }

  /** The distance of a board with these values from the nearest goal row, or 0 without rows. */
  int distance(int[] values) {
    long key = 0;
    for (int value : values) {
      key = Dice.key(key, value);
    }
    if (known.size() == MAX_REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(
        key,
        absent -> rules.goalRows().map(goal -> NearestRow.of(goal, values).distance()).orElse(0));
  }

  /** Accepts the games that are nearing the goal about fast enough. Most solutions stay in them. */
  Predicate<Game> isPromising(Game root, int lastTurn) {
    long atFirst = distance(root, Puzzle.SOLVER);
    long turns = lastTurn - root.turn() + 1L;
    return game ->
        (distance(game, Puzzle.SOLVER) - SLACK) * turns <= atFirst * (lastTurn - game.turn() + 1);
  }
}

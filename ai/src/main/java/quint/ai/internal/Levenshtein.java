package quint.ai.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import quint.engine.GoalRows;

/** The cheapest way to edit a board's values into one row, at a goal's prices. */
final class Levenshtein {
  private final GoalRows prices;
  private final int[] board;
  private final List<Integer> row;

  /** At [b][r], the cost of editing the board's first b values into the row's first r. */
  private final int[][] costs;

  Levenshtein(GoalRows prices, int[] board, List<Integer> row) {
    this.prices = prices;
    this.board = board;
    this.row = row;
    costs = new int[board.length + 1][row.size() + 1];
    for (int b = 0; b <= board.length; b++) {
      for (int r = b == 0 ? 1 : 0; r <= row.size(); r++) {
        costs[b][r] = Math.min(byChanging(b, r), Math.min(byInserting(b, r), byDeleting(b, r)));
      }
    }
  }

  /** The edit to the nearest of a goal's rows, or to the first of several that are as near. */
  static Levenshtein nearest(GoalRows goal, int[] board) {
    return goal.rows().stream()
        .map(row -> new Levenshtein(goal, board, row))
        .reduce((best, next) -> next.distance() < best.distance() ? next : best)
        .orElseThrow();
  }

  List<Integer> row() {
    return row;
  }

  int distance() {
    return costs[board.length][row.size()];
  }

  /** Left to right. */
  List<Edit> edits() {
    Deque<Edit> edits = new ArrayDeque<>();
    int b = board.length;
    int r = row.size();
    while (b > 0 || r > 0) {
      if (costs[b][r] == byChanging(b, r)) {
        b--;
        r--;
        if (board[b] != row.get(r)) {
          edits.addFirst(new Edit.Change(b, board[b], row.get(r), change(board[b], row.get(r))));
        }
      } else if (costs[b][r] == byInserting(b, r)) {
        edits.addFirst(new Edit.Insert(b, row.get(--r), prices.insert()));
      } else {
        b--;
        edits.addFirst(new Edit.Delete(b, board[b], prices.delete()));
      }
    }
    return List.copyOf(edits);
  }

  private int byChanging(int b, int r) {
    return b == 0 || r == 0
        ? Integer.MAX_VALUE
        : costs[b - 1][r - 1] + change(board[b - 1], row.get(r - 1));
  }

  private int byInserting(int b, int r) {
    return r == 0 ? Integer.MAX_VALUE : costs[b][r - 1] + prices.insert();
  }

  private int byDeleting(int b, int r) {
    return b == 0 ? Integer.MAX_VALUE : costs[b - 1][r] + prices.delete();
  }

  private int change(int from, int to) {
    return from == to ? 0 : Math.abs(from - to) == 1 ? prices.offByOne() : prices.replace();
  }
}

package quint.bench.plain;

import java.util.stream.IntStream;

/** The distance from a quint of every possible board, worked out once. */
public final class PlainDistance {
  /** By a board's values as decimal digits. */
  private static final byte[] DISTANCES = new byte[100_000];

  static {
    for (int board = 0; board < DISTANCES.length; board++) {
      int[] values =
          board == 0
              ? new int[0]
              : String.valueOf(board).chars().map(digit -> digit - '0').toArray();
      DISTANCES[board] =
          (byte) IntStream.rangeClosed(1, 5).map(first -> edits(values, first)).min().orElseThrow();
    }
  }

  private PlainDistance() {}

  public static int of(PlainTable table, int side) {
    int board = 0;
    for (int index = 0; index < table.size(side + PlainTable.BOARD); index++) {
      board = board * 10 + (table.card(side + PlainTable.BOARD, index) & 15);
    }
    return DISTANCES[board];
  }

  private static int edits(int[] values, int first) {
    int[] costs = {0, 2, 4, 6, 8, 10};
    for (int value : values) {
      int diagonal = costs[0];
      costs[0] += 2;
      for (int slot = 1; slot <= 5; slot++) {
        int gap = Math.abs(value - (first + slot - 1));
        int replaced = diagonal + (gap <= 1 ? gap : 3);
        diagonal = costs[slot];
        costs[slot] = Math.min(replaced, Math.min(costs[slot], costs[slot - 1]) + 2);
      }
    }
    return costs[5];
  }
}

package quint.bench.plain;

import static quint.bench.plain.PlainTable.BOARD;
import static quint.bench.plain.PlainTable.HAND;
import static quint.bench.plain.PlainTable.SIDE;

/** The classic player, for one turn. */
public final class PlainClassic extends PlainMoves {
  private static final int WIN = 1000;
  private static final int POOL = 3;

  // The best moves so far. A rank is the score, then a hash of the result that orders ties.
  private final long[] ranks = {Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};
  private final int[][] results = new int[POOL][];
  private final long salt;

  private PlainClassic(PlainTable table) {
    super(table);
    salt = table.roll(Integer.MAX_VALUE);
  }

  public static void playTurn(PlainTable table) {
    PlainClassic player = new PlainClassic(table);
    player.visitAll();
    long best = player.ranks[0] >> 48;
    int pool = 1;
    while (best < WIN && pool < POOL && player.ranks[pool] >> 48 >= best - 1) {
      pool++;
    }
    System.arraycopy(player.results[table.roll(pool)], 0, table.cells, 0, table.cells.length);
    table.finishTurn();
  }

  @Override
  protected void reached() {
    int score = score();
    if (score >= ranks[POOL - 1] >> 48) {
      offer((long) score << 48 | hash() >>> 16);
    }
  }

  @Override
  protected void opponentDiscards() {
    int them = SIDE - table.active;
    int worst = Integer.MAX_VALUE;
    int choice = 0;
    for (int index = 0, ties = 0; index < table.size(them + BOARD); index++) {
      int card = table.discard(them, index);
      int score = score();
      undiscard(them, index, card);
      ties = score < worst ? 1 : score == worst ? ties + 1 : ties;
      if (score < worst || (score == worst && table.roll(ties) == 0)) {
        worst = score;
        choice = index;
      }
    }
    int card = table.discard(them, choice);
    reached();
    undiscard(them, choice, card);
  }

  private int score() {
    int mine = PlainDistance.of(table, table.active);
    int theirs = PlainDistance.of(table, SIDE - table.active);
    return mine == 0 ? WIN : theirs == 0 ? -WIN : theirs - mine;
  }

  private long hash() {
    long hash = salt;
    for (int index = 0; index < table.size(table.active + HAND); index++) {
      hash += 1L << 32 + 3 * (table.card(table.active + HAND, index) >> 4);
    }
    for (int side = 0; side <= SIDE; side += SIDE) {
      for (int at = side + BOARD; at <= side + BOARD + table.size(side + BOARD); at++) {
        hash = (hash ^ hash >>> 29 ^ table.cells[at]) * 0x9E3779B97F4A7C15L;
      }
    }
    return hash;
  }

  private void offer(long rank) {
    if (rank <= ranks[POOL - 1] || rank == ranks[0] || rank == ranks[1]) {
      return;
    }
    int[] result = results[POOL - 1] == null ? new int[table.cells.length] : results[POOL - 1];
    System.arraycopy(table.cells, 0, result, 0, result.length);
    int at = POOL - 1;
    for (; at > 0 && ranks[at - 1] < rank; at--) {
      ranks[at] = ranks[at - 1];
      results[at] = results[at - 1];
    }
    ranks[at] = rank;
    results[at] = result;
  }
}

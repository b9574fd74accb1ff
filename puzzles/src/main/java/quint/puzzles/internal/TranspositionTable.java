package quint.puzzles.internal;

import org.jspecify.annotations.Nullable;

/**
 * A yes or no for each hash of a game, in at most 32 MB. A map of boxed keys would take over 100 MB
 * for each search.
 */
final class TranspositionTable {
  private static final int MAX_SIZE = 1 << 21;

  /** In a cell's low bits, so that no entry is 0. The rest of the cell is its key's. */
  private static final long YES = 1;

  private static final long NO = 2;
  private static final long VERDICT = YES | NO;

  private long[] cells = new long[64];
  private int size;

  @Nullable Boolean get(long key) {
    long cell = cells[find(key)];
    return cell == 0 ? null : (cell & YES) != 0;
  }

  /** Does nothing once the table {@link #isFull}. */
  void put(long key, boolean verdict) {
    if (isFull()) {
      return;
    } else if (2 * size == cells.length) {
      long[] old = cells;
      cells = new long[2 * old.length];
      for (long cell : old) {
        if (cell != 0) {
          cells[find(cell)] = cell;
        }
      }
    }
    int at = find(key);
    size += cells[at] == 0 ? 1 : 0;
    cells[at] = key & ~VERDICT | (verdict ? YES : NO);
  }

  boolean isFull() {
    return size == MAX_SIZE;
  }

  /** The key's cell, or the empty one where it belongs. Keys are well mixed already. */
  private int find(long key) {
    int at = (int) (key >>> 2) & cells.length - 1;
    while (cells[at] != 0 && ((cells[at] ^ key) & ~VERDICT) != 0) {
      at = at + 1 & cells.length - 1;
    }
    return at;
  }
}

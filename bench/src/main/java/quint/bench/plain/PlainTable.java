package quint.bench.plain;

import java.util.List;

/** A table of Abbey in one int array. A card is {@code printed value * 16 + value}. */
public final class PlainTable {
  /** The ids of the cards, by printed value from 1. */
  public static final List<String> IDS =
      List.of(
          "novice",
          "gardener",
          "bellringer",
          "cellarer",
          "pilgrim",
          "almoner",
          "scribe",
          "prior",
          "abbot");

  static final int NOVICE = 1;
  static final int GARDENER = 2;
  static final int BELLRINGER = 3;
  static final int CELLARER = 4;
  static final int ALMONER = 6;
  static final int SCRIBE = 7;
  static final int PRIOR = 8;
  static final int ABBOT = 9;

  // A collection is its size, then its cards. A player's side is their offset: 0 or SIDE.
  public static final int BOARD = 0;
  public static final int HAND = BOARD + 6;
  public static final int DISCARD = HAND + 4;
  public static final int DECK = DISCARD + 19;
  public static final int SIDE = DECK + 19;

  /** The winner of a game that goes on. Otherwise it is a side, or {@link #DRAW}. */
  public static final int NOBODY = -1;

  public static final int DRAW = -2;

  final int[] cells;
  int active;
  int turn = 1;
  int winner = NOBODY;
  private long random;

  /** An empty table. */
  public PlainTable(long seed, int activeSide) {
    cells = new int[2 * SIDE];
    random = seed;
    active = activeSide;
  }

  private PlainTable(PlainTable other) {
    cells = other.cells.clone();
    active = other.active;
    turn = other.turn;
    winner = other.winner;
    random = other.random;
  }

  public static PlainTable deal(long seed) {
    PlainTable table = new PlainTable(seed * 0xD1342543DE82EF95L, 0);
    for (int side = 0; side <= SIDE; side += SIDE) {
      for (int card = 0; card < 18; card++) {
        table.add(side + DISCARD, (card / 2 + 1) * 17);
      }
      table.refill(side);
    }
    return table;
  }

  public PlainTable copy() {
    return new PlainTable(this);
  }

  public int turn() {
    return turn;
  }

  public int winner() {
    return winner;
  }

  public int size(int collection) {
    return cells[collection];
  }

  public int card(int collection, int index) {
    return cells[collection + 1 + index];
  }

  public void add(int collection, int card) {
    cells[collection + ++cells[collection]] = card;
  }

  void set(int collection, int index, int card) {
    cells[collection + 1 + index] = card;
  }

  void insert(int collection, int index, int card) {
    for (int at = collection + ++cells[collection]; at > collection + 1 + index; at--) {
      cells[at] = cells[at - 1];
    }
    cells[collection + 1 + index] = card;
  }

  int remove(int collection, int index) {
    int card = cells[collection + 1 + index];
    for (int at = collection + 1 + index, end = collection + cells[collection]--; at < end; at++) {
      cells[at] = cells[at + 1];
    }
    return card;
  }

  /** Discards a board's card, and returns it as it was. */
  int discard(int side, int index) {
    int card = remove(side + BOARD, index);
    add(side + DISCARD, (card >> 4) * 17);
    return card;
  }

  void change(int side, int index, int by) {
    int card = card(side + BOARD, index);
    set(side + BOARD, index, card & ~15 | Math.max(1, Math.min(9, (card & 15) + by)));
  }

  void swap(int side, int index, int otherSide, int otherIndex) {
    int card = card(side + BOARD, index);
    set(side + BOARD, index, card(otherSide + BOARD, otherIndex));
    set(otherSide + BOARD, otherIndex, card);
  }

  /** The side that a check would name the winner, or {@link #NOBODY}. */
  public int verdict() {
    return hasQuint(active) ? active : hasQuint(SIDE - active) ? SIDE - active : NOBODY;
  }

  /** Checks, draws and passes the turn. */
  void finishTurn() {
    winner = verdict();
    if (winner == NOBODY && turn == 80) {
      winner = DRAW;
    } else if (winner == NOBODY) {
      refill(active);
      active = SIDE - active;
      turn++;
    }
  }

  int roll(int bound) {
    random += 0x9E3779B97F4A7C15L;
    long bits = (random ^ random >>> 32) * 0xD6E8FEB86659FD93L;
    return (int) ((bits >>> 32) * bound >>> 32);
  }

  private boolean hasQuint(int side) {
    int board = side + BOARD;
    int first = cells[board + 1] & 15;
    return cells[board] == 5
        && (cells[board + 2] & 15) == first + 1
        && (cells[board + 3] & 15) == first + 2
        && (cells[board + 4] & 15) == first + 3
        && (cells[board + 5] & 15) == first + 4;
  }

  private void refill(int side) {
    while (cells[side + HAND] < 3) {
      if (cells[side + DECK] == 0) {
        int count = cells[side + DISCARD];
        for (int at = 0; at < count; at++) {
          int other = roll(at + 1);
          set(side + DECK, at, card(side + DECK, other));
          set(side + DECK, other, card(side + DISCARD, at));
        }
        cells[side + DECK] = count;
        cells[side + DISCARD] = 0;
      }
      add(side + HAND, cells[side + DECK + cells[side + DECK]--]);
    }
  }
}

package quint.bench.plain;

import static quint.bench.plain.PlainTable.BOARD;
import static quint.bench.plain.PlainTable.DISCARD;
import static quint.bench.plain.PlainTable.HAND;
import static quint.bench.plain.PlainTable.SIDE;

/** Visits every way to finish a turn, by making each move on one table and taking it back. */
public abstract class PlainMoves {
  protected final PlainTable table;
  private final int me;
  private final int them;

  protected PlainMoves(PlainTable table) {
    this.table = table;
    this.me = table.active;
    this.them = SIDE - me;
  }

  /** The table is as the turn could leave it, before the check and the draw. */
  protected abstract void reached();

  /** The opponent must discard from their board. Unless overridden, each choice is reached. */
  protected void opponentDiscards() {
    for (int index = 0; index < table.size(them + BOARD); index++) {
      discarding(them, index);
    }
  }

  public final void visitAll() {
    if (table.size(me + BOARD) < 5) {
      play();
      return;
    }
    for (int end = 0; end <= 4; end += 4) {
      int card = table.discard(me, end);
      play();
      undiscard(me, end, card);
    }
  }

  final void undiscard(int side, int index, int card) {
    table.cells[side + DISCARD]--;
    table.insert(side + BOARD, index, card);
  }

  private void play() {
    if (table.size(me + HAND) == 0) {
      reached();
    }
    for (int index = 0, tried = 0; index < table.size(me + HAND); index++) {
      int kind = table.card(me + HAND, index) >> 4;
      if ((tried & 1 << kind) != 0) {
        continue;
      }
      tried |= 1 << kind;
      int card = table.remove(me + HAND, index);
      for (int slot = 0; slot <= table.size(me + BOARD); slot++) {
        table.insert(me + BOARD, slot, card);
        resolve(kind, slot);
        table.remove(me + BOARD, slot);
      }
      table.insert(me + HAND, index, card);
    }
  }

  private void resolve(int kind, int slot) {
    int mine = table.size(me + BOARD);
    int theirs = table.size(them + BOARD);
    switch (kind) {
      case PlainTable.NOVICE -> {
        reached();
        if (mine < 5 && table.size(me + HAND) > 0) {
          play();
        }
      }
      case PlainTable.GARDENER -> {
        changeEach(me, 2);
        changeEach(me, -1);
        changeEach(them, -1);
      }
      case PlainTable.BELLRINGER -> {
        for (int side = 0; side <= SIDE; side += SIDE) {
          for (int left = 0; left < table.size(side + BOARD) - 1; left++) {
            swapping(side, left, side, left + 1);
          }
        }
        if (mine < 2 && theirs < 2) {
          reached();
        }
      }
      case PlainTable.CELLARER -> recall();
      case PlainTable.ALMONER -> {
        if (theirs == 0) {
          reached();
        } else {
          opponentDiscards();
        }
      }
      case PlainTable.SCRIBE -> {
        changeNeighbours(slot, 1);
        changeNeighbours(slot, -1);
      }
      case PlainTable.PRIOR -> {
        discardEnds(me);
        discardEnds(them);
      }
      case PlainTable.ABBOT -> {
        reached();
        for (int given = 0; given < mine; given++) {
          for (int taken = 0; taken < theirs; taken++) {
            swapping(me, given, them, taken);
          }
        }
      }
      default -> reached();
    }
  }

  private void changeEach(int side, int by) {
    for (int index = 0; index < table.size(side + BOARD); index++) {
      int card = table.card(side + BOARD, index);
      table.change(side, index, by);
      reached();
      table.set(side + BOARD, index, card);
    }
  }

  private void changeNeighbours(int slot, int by) {
    int left = Math.max(0, slot - 1);
    int right = Math.min(table.size(me + BOARD) - 1, slot + 1);
    int leftCard = table.card(me + BOARD, left);
    int rightCard = table.card(me + BOARD, right);
    table.change(me, left, left == slot ? 0 : by);
    table.change(me, right, right == slot ? 0 : by);
    reached();
    table.set(me + BOARD, left, leftCard);
    table.set(me + BOARD, right, rightCard);
  }

  private void recall() {
    if (table.size(me + DISCARD) == 0) {
      reached();
    }
    for (int index = 0, tried = 0; index < table.size(me + DISCARD); index++) {
      int kind = table.card(me + DISCARD, index) >> 4;
      if ((tried & 1 << kind) == 0) {
        tried |= 1 << kind;
        table.add(me + HAND, table.remove(me + DISCARD, index));
        reached();
        table.insert(me + DISCARD, index, table.remove(me + HAND, table.size(me + HAND) - 1));
      }
    }
  }

  private void discardEnds(int side) {
    if (table.size(side + BOARD) > 0) {
      discarding(side, 0);
    }
    if (table.size(side + BOARD) > 1) {
      discarding(side, table.size(side + BOARD) - 1);
    }
  }

  private void discarding(int side, int index) {
    int card = table.discard(side, index);
    reached();
    undiscard(side, index, card);
  }

  private void swapping(int side, int index, int otherSide, int otherIndex) {
    table.swap(side, index, otherSide, otherIndex);
    reached();
    table.swap(side, index, otherSide, otherIndex);
  }
}

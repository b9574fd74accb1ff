package quint.bench.plain;

import static quint.bench.plain.PlainTable.BOARD;
import static quint.bench.plain.PlainTable.DISCARD;
import static quint.bench.plain.PlainTable.HAND;
import static quint.bench.plain.PlainTable.SIDE;

/** Plays turns with a uniformly random answer to each choice. */
public final class PlainRandom {
  private PlainRandom() {}

  public static void playTurn(PlainTable table) {
    int me = table.active;
    if (table.size(me + BOARD) == 5) {
      table.discard(me, table.roll(2) * 4);
    }
    boolean again = table.size(me + HAND) > 0;
    while (again) {
      int card = table.remove(me + HAND, table.roll(table.size(me + HAND)));
      int slot = table.roll(table.size(me + BOARD) + 1);
      table.insert(me + BOARD, slot, card);
      resolve(table, me, card >> 4, slot);
      again =
          card >> 4 == PlainTable.NOVICE
              && table.size(me + BOARD) < 5
              && table.size(me + HAND) > 0
              && table.roll(2) == 0;
    }
    table.finishTurn();
  }

  private static void resolve(PlainTable table, int me, int kind, int slot) {
    int them = SIDE - me;
    int mine = table.size(me + BOARD);
    int theirs = table.size(them + BOARD);
    switch (kind) {
      case PlainTable.GARDENER -> {
        boolean raises = table.roll(2) == 0;
        int pick = table.roll(raises ? mine : mine + theirs);
        table.change(pick < mine ? me : them, pick < mine ? pick : pick - mine, raises ? 2 : -1);
      }
      case PlainTable.BELLRINGER -> {
        int pairs = mine - 1 + Math.max(0, theirs - 1);
        if (pairs > 0) {
          int pick = table.roll(pairs);
          int side = pick < mine - 1 ? me : them;
          int left = pick < mine - 1 ? pick : pick - mine + 1;
          table.swap(side, left, side, left + 1);
        }
      }
      case PlainTable.CELLARER -> {
        if (table.size(me + DISCARD) > 0) {
          table.add(me + HAND, table.remove(me + DISCARD, table.roll(table.size(me + DISCARD))));
        }
      }
      case PlainTable.ALMONER -> {
        if (theirs > 0) {
          table.discard(them, table.roll(theirs));
        }
      }
      case PlainTable.SCRIBE -> {
        int by = table.roll(2) * 2 - 1;
        if (slot > 0) {
          table.change(me, slot - 1, by);
        }
        if (slot < mine - 1) {
          table.change(me, slot + 1, by);
        }
      }
      case PlainTable.PRIOR -> {
        int ends = Math.min(2, mine);
        int pick = table.roll(ends + Math.min(2, theirs));
        table.discard(
            pick < ends ? me : them,
            pick < ends ? pick * (mine - 1) : (pick - ends) * (theirs - 1));
      }
      case PlainTable.ABBOT -> {
        if (theirs > 0 && table.roll(2) == 0) {
          table.swap(me, table.roll(mine), them, table.roll(theirs));
        }
      }
      default -> {}
    }
  }
}

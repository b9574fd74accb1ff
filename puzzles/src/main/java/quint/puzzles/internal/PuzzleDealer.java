package quint.puzzles.internal;

import java.util.Arrays;
import quint.engine.Dice;
import quint.engine.PlayerId;
import quint.engine.internal.Dealer;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * Imagines the hidden cards as Quint 1.0 did, knowing only which kinds are unseen and who holds the
 * gained ones. A puzzle's code stands for a game between two players who think so, so it must not
 * change.
 */
final class PuzzleDealer implements Dealer {
  // An entry is a kind, plus this much times one more than the holder if it is counted for them.
  private static final int HELD = 1 << 16;

  private final int viewer;
  private final int[] entries;

  PuzzleDealer(TableState table, PlayerId viewer) {
    this.viewer = viewer.ordinal();
    int[] found = new int[table.numbered()];
    int count = 0;
    for (int card = 0; card < found.length; card++) {
      if (isUnknown(table, card)) {
        int kind = table.kind(card);
        found[count++] =
            kind
                + (table.catalog().kind(kind).isGained()
                    ? HELD * (1 + PileId.holder(table.pile(card)))
                    : 0);
      }
    }
    entries = Arrays.copyOf(found, count);
    Arrays.sort(entries);
  }

  /**
   * Gives a face to every hidden card of the viewer's table. Each player gets their own missing
   * copies while those last, then any that remain.
   */
  @Override
  public void deal(TableState table, Dice dice) {
    int[] room = new int[2];
    int[] known = new int[2 * table.catalog().size()];
    for (int card = 0; card < table.numbered(); card++) {
      if (isUnknown(table, card)) {
        room[PileId.holder(table.pile(card))]++;
      } else if (table.pile(card) != PileId.OUTSIDE) {
        known[2 * table.kind(card) + PileId.holder(table.pile(card))]++;
      }
    }
    int[][] lots = share(table.catalog(), room, known, dice);
    shuffle(lots[0], lots[0].length, dice);
    shuffle(lots[1], lots[1].length, dice);
    for (int card = 0; card < table.numbered(); card++) {
      if (isUnknown(table, card)) {
        int player = PileId.holder(table.pile(card));
        int kind = lots[player][room[player]++];
        table.setFace(card, kind, table.catalog().printedValue(kind));
      }
    }
  }

  /**
   * Shares the kinds out, and leaves no room.
   *
   * @param held at {@code 2 * kind + player}, the copies that the player is known to have
   */
  private int[][] share(Catalog catalog, int[] room, int[] held, Dice dice) {
    int[][] lots = {new int[room[0]], new int[room[1]]};
    int[] pool = entries.clone();
    int pooled = pool.length;
    while (pooled > 0 && pool[pooled - 1] >= HELD) {
      int holder = pool[--pooled] / HELD - 1;
      lots[holder][--room[holder]] = pool[pooled] % HELD;
    }
    shuffle(pool, pooled, dice);
    int spare = 0;
    for (int at = 0; at < pooled; at++) {
      int kind = pool[at];
      int copies = catalog.kind(kind).copies();
      int player = dice.below(2);
      if (held[2 * kind + player] >= copies || room[player] == 0) {
        player ^= 1;
      }
      if (held[2 * kind + player] < copies && room[player] > 0) {
        held[2 * kind + player]++;
        lots[player][--room[player]] = kind;
      } else {
        pool[spare++] = kind;
      }
    }
    for (int player = 0; player < 2; player++) {
      while (room[player] > 0) {
        lots[player][--room[player]] = pool[--spare];
      }
    }
    return lots;
  }

  private boolean isUnknown(TableState table, int card) {
    return !table.isKnown(card, viewer) && table.pile(card) != PileId.OUTSIDE;
  }

  private static void shuffle(int[] kinds, int count, Dice dice) {
    for (int at = count - 1; at > 0; at--) {
      int other = dice.below(at + 1);
      int kind = kinds[at];
      kinds[at] = kinds[other];
      kinds[other] = kind;
    }
  }
}

package quint.engine.internal;

import java.util.Arrays;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/**
 * Where the piles lie in a table's array. Immutable, so a table's copies share it. A pile that no
 * card has come to has no room, and whatever looks through a table passes over it.
 */
final class Rooms {
  /** Up to this many cards, every pile that is used has room for a player's share of them. */
  private static final int SMALL_GAME = 256;

  /** For each pile, where its room begins and ends. */
  final int[] bounds;

  /** The piles that have room, in the catalog's order. */
  final int[] piles;

  /** Those of them that are like a board, markers included. */
  final int[] boards;

  /** A bit for each part that has any of them. */
  final int parts;

  /** Where the last room ends. */
  final int end;

  Rooms(Catalog catalog, int[] bounds, int end) {
    this.end = end;
    this.bounds = bounds;
    piles = withRoom(catalog.piles());
    boards = withRoom(catalog.boards());
    int all = 0;
    for (int pile : piles) {
      all |= 1 << PileId.part(pile);
    }
    parts = all;
  }

  /**
   * New rooms for a table's piles as they now are. A growing pile, unless that is none, gets space
   * for at least {@code needed} cards, and the others of a small game then keep theirs, since they
   * are likely to fill it again.
   */
  Rooms refitted(CardStorage table, int growing, int needed) {
    boolean keeps = growing != ReadOnlyTable.NONE && table.numbered() <= SMALL_GAME;
    int[] fitted = new int[bounds.length];
    int next = bounds.length;
    for (int pile : table.catalog.piles()) {
      int had = keeps ? bounds[2 * pile + 1] - bounds[2 * pile] : 0;
      fitted[2 * pile] = next;
      next +=
          Math.max(
              had,
              roomFor(table, pile, pile == growing ? needed : table.size(pile), pile == growing));
      fitted[2 * pile + 1] = next;
    }
    return new Rooms(table.catalog, fitted, next);
  }

  private static int roomFor(CardStorage table, int pile, int size, boolean growing) {
    Catalog catalog = table.catalog;
    if (PileId.part(pile) == PileId.MARKERS || !catalog.isUsed(pile)) {
      return growing ? size + 2 + size / 2 : size;
    }
    int wanted =
        table.numbered() <= SMALL_GAME
            ? Math.max(size + (growing ? size / 2 + 4 : 4), table.numbered() / catalog.players())
            : size + 8 + size / 2;
    // Halfway through a swap, a full pile holds one card too many.
    return Math.max(size + 1, Math.min(wanted - 1, catalog.limit(pile)) + 1);
  }

  private int[] withRoom(int[] among) {
    int[] kept = new int[among.length];
    int count = 0;
    for (int pile : among) {
      kept[count] = pile;
      count += bounds[2 * pile + 1] > bounds[2 * pile] ? 1 : 0;
    }
    return Arrays.copyOf(kept, count);
  }
}

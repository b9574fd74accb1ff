package quint.engine.internal;

import java.util.Arrays;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * Where the piles lie in a table's array. Immutable, so a table's copies share it. A pile that no
 * card has come to has no room, and whatever looks through a table passes over it.
 */
final class Rooms {
  /** For each pile, where its room begins and ends. */
  final int[] bounds;

  /** The piles that have room, in the catalog's order. */
  final int[] piles;

  /** Those of them that are like a board, markers included. */
  final int[] boards;

  /** A bit for each part that has any of them. */
  final int parts;

  Rooms(Catalog catalog, int[] bounds) {
    this.bounds = bounds;
    piles = withRoom(catalog.piles());
    boards = withRoom(catalog.boards());
    int all = 0;
    for (int pile : piles) {
      all |= 1 << PileId.part(pile);
    }
    parts = all;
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

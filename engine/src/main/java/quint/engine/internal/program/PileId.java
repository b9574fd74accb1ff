package quint.engine.internal.program;

import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;
import quint.engine.Zone;

/**
 * Numbers the piles of a table. A number has a holder, which is a player or {@link #TABLE}, and a
 * part, which says which of that holder's piles it is. A board's markers are a part of their own,
 * and the piles that a pack declares follow the five below.
 */
public final class PileId {
  public static final int DECK = 0;
  public static final int HAND = 1;
  public static final int BOARD = 2;
  public static final int MARKERS = 3;
  public static final int DISCARD = 4;
  public static final int FIRST_DECLARED = DISCARD + 1;

  /** Sets of parts are the bits of an int, with one left for {@link #OUTSIDE}. */
  public static final int MAX_PARTS = 31;

  /** The holder of the shared piles. */
  public static final int TABLE = PlayerId.MOST;

  /** A holder whose piles are empty and take no card. */
  public static final int NOBODY = TABLE + 1;

  private static final int HOLDER_BITS = 3;

  /** Where a card is that is not in the game. */
  public static final int OUTSIDE = MAX_PARTS << HOLDER_BITS | TABLE;

  private PileId() {}

  public static int of(int holder, int part) {
    return part << HOLDER_BITS | holder;
  }

  public static int markers(int holder) {
    return of(holder, MARKERS);
  }

  public static int part(Zone zone) {
    return zone == Zone.DISCARD ? DISCARD : zone.ordinal();
  }

  public static int part(int pile) {
    return pile >> HOLDER_BITS;
  }

  public static int holder(int pile) {
    return pile & (1 << HOLDER_BITS) - 1;
  }

  /** The holder's number for a player or, for null, the table. */
  public static int holder(@Nullable PlayerId player) {
    return player == null ? TABLE : player.ordinal();
  }
}

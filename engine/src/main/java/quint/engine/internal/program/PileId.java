package quint.engine.internal.program;

import quint.engine.Player;
import quint.engine.Zone;

/**
 * Numbers the stretches of a table's one list of cards: for each player the deck, hand, board row,
 * board markers and discard pile, so that cards mostly move to a neighbouring stretch.
 */
public final class PileId {
  public static final int DECK = 0;
  public static final int HAND = 1;
  public static final int BOARD = 2;
  public static final int MARKERS = 3;
  public static final int DISCARD = 4;
  public static final int PER_PLAYER = DISCARD + 1;
  public static final int COUNT = 2 * PER_PLAYER;

  /** Where a card is that is not in the game. */
  public static final int OUTSIDE = COUNT;

  private static final Zone[] ZONES = {Zone.DECK, Zone.HAND, Zone.BOARD, Zone.BOARD, Zone.DISCARD};

  private PileId() {}

  /** The pile of one player's {@link #DECK}, {@link #HAND} and so on. */
  public static int of(int player, int part) {
    return player * PER_PLAYER + part;
  }

  public static int of(Player player, Zone zone) {
    return of(player.ordinal(), part(zone));
  }

  public static int markers(int player) {
    return of(player, MARKERS);
  }

  public static int part(Zone zone) {
    return zone == Zone.DISCARD ? DISCARD : zone.ordinal();
  }

  /** Which of a player's piles this is. {@link #OUTSIDE} gives {@link #PER_PLAYER}. */
  public static int part(int pile) {
    return pile < PER_PLAYER ? pile : pile - PER_PLAYER;
  }

  public static int player(int pile) {
    return pile < PER_PLAYER ? 0 : 1;
  }

  public static Zone zone(int pile) {
    return ZONES[part(pile)];
  }
}

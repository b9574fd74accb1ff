package quint.engine.internal;

import quint.engine.PlayerId;

/** The bits of the flags that {@link CardStorage} keeps for each card. */
final class CardFlags {
  /** The low bits are the players who know it. */
  static final int KNOWN = (1 << PlayerId.MOST) - 1;

  /** From this bit on, those of two players who have seen it since it was last shuffled. */
  static final int SEEN_SHIFT = PlayerId.MOST;

  static final int SEEN = 3 << SEEN_SHIFT;

  static final int FACE_DOWN = 1 << 8;

  /** It was among the cards of the latest shuffle or secret move. */
  static final int MIXED = 1 << 9;

  /** It has been chosen in this turn, and not everybody saw which card that was. */
  static final int PICKED = 1 << 10;

  /**
   * From this bit on, the number of the player from whom it came to a board that isn't theirs, or
   * 0.
   */
  static final int OWNER_SHIFT = 11;

  static final int OWNER = 7 << OWNER_SHIFT;

  private CardFlags() {}
}

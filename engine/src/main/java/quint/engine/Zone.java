package quint.engine;

import java.util.Locale;

/**
 * The four collections that each player has. A deck is listed top first, a board left to right, and
 * a hand or a discard pile oldest first.
 */
public enum Zone {
  DECK,
  HAND,
  BOARD,
  DISCARD;

  /** The spelling in files, such as {@code deck}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package quint.engine;

import java.util.Locale;

/**
 * The four collections that each player has. A deck is listed top first, a board left to right, and
 * a hand or a discard pile oldest first.
 */
public enum Zone {
  /** Where cards are drawn from. */
  DECK,
  /** Where cards are held. */
  HAND,
  /** The row of played cards, followed by the markers. */
  BOARD,
  /** Where used cards go. */
  DISCARD;

  private final String id = name().toLowerCase(Locale.ROOT);

  /** The spelling in files, such as {@code deck}. */
  public String id() {
    return id;
  }
}

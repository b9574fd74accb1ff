package quint.engine.internal.program;

import quint.engine.Place;

/**
 * The table as a step reads it. A card is a number that it keeps while it is in the game, and a
 * pile is a {@link PileId}.
 */
public interface ReadOnlyTable {
  /** Stands for no card. */
  int NONE = -1;

  /** The most cards that a game may hold at once. */
  int MAX_CARDS = 30_000;

  Catalog catalog();

  int turn();

  /** The player whose turn it is. */
  int active();

  /**
   * The player whom a card in this pile calls "my": its holder or, on the table, the active one.
   */
  default int playerFor(int pile) {
    return PileId.holder(pile) == PileId.TABLE ? active() : PileId.holder(pile);
  }

  /** The piles that may hold a card now, in the catalog's order. Don't write to the array. */
  int[] piles();

  /** Those of them that are like a board, and the markers. */
  int[] boards();

  int size(int pile);

  int card(int pile, int index);

  int kind(int card);

  /** The card's own value, without the bonuses of {@link StepContext#value}. */
  int value(int card);

  int pile(int card);

  /** The card's index in its pile. It must be in the game. */
  int index(int card);

  /** One of a card's numbers, without bonuses, if that has been changed. Else {@code printed}. */
  int number(int card, int index, int printed);

  /** Whether a card has a changed number, or a link to or from another. */
  boolean hasState(int card);

  /** The cards to which one has a link. */
  int[] linked(int card, CardLink link);

  /** The card that a marker is attached to, or {@link #NONE}. */
  int host(int card);

  /** Whether any marker is attached to a card. */
  boolean hasAttachedMarkers();

  /** Whether what the players know is being kept up. If not, nothing need be shown to them. */
  boolean isWatched();

  boolean isKnown(int card, int player);

  /**
   * Whether a choice need not show this card to a player. In a format 1 pack that is also so if
   * they have lost track of it without a shuffle, since the logs of Quint 1.0 have no event for
   * showing it.
   */
  boolean hasBeenShown(int card, int player);

  boolean isFaceDown(int card);

  /**
   * For a card on the table's board or another player's, the player from whom it came. Else {@link
   * #NONE}.
   */
  int owner(int card);

  /** The public name of an index of a pile, in which markers follow the board's row. */
  Place place(int pile, int index);

  default Place place(int card) {
    return place(pile(card), index(card));
  }
}

package quint.engine.internal.program;

import quint.engine.Event;
import quint.engine.Zone;

/** The ways in which one card can point to another. */
public enum CardLink {
  /** It lies on the other. A card has one such link at most. */
  ATTACHED(Event.ChangeValue.ATTACHED),
  REMEMBERS(Event.ChangeValue.REMEMBERS);

  private final String id;

  CardLink(String id) {
    this.id = id;
  }

  /** What an event calls it. */
  public String id() {
    return id;
  }

  /**
   * Whether a card can have this link to another. It must be on a board. So must its host, and a
   * card that it remembers can't be where it could be mixed with others unseen.
   */
  public boolean isPossible(ReadOnlyTable table, int card, int other) {
    Catalog catalog = table.catalog();
    if (card < 0 || other < 0 || card == other || !catalog.isLike(table.pile(card), Zone.BOARD)) {
      return false;
    }
    int pile = table.pile(other);
    return catalog.isLike(pile, Zone.BOARD)
        || (this == REMEMBERS && catalog.isLike(pile, Zone.DISCARD));
  }
}

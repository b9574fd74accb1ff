package quint.effects.internal.expression;

import quint.engine.CardKind;
import quint.engine.internal.Cells;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/**
 * Reads whatever a script calls a card. A card in the game is its number, from 0; no card is {@link
 * Cells#NONE}; and below that are the kinds themselves, as in the supply.
 */
public final class CardRefs {
  private CardRefs() {}

  public static int ofKind(int kind) {
    return Cells.NONE - kind;
  }

  public static boolean isKind(int card) {
    return card < Cells.NONE;
  }

  /** No card has the kind {@link Catalog#HIDDEN}, whose numbers are all 0. */
  public static int kind(Run run, int card) {
    return card >= 0 ? run.piles().kind(card) : Cells.NONE - card;
  }

  public static CardKind face(Run run, int card) {
    return run.piles().catalog().kind(kind(run, card));
  }

  public static int value(Run run, int card) {
    return card >= 0 ? run.value(card) : face(run, card).value();
  }

  public static int segment(Run run, int card) {
    return card >= 0 ? run.piles().segment(card) : Segment.OUTSIDE;
  }

  public static boolean isInGame(Run run, int card) {
    return segment(run, card) != Segment.OUTSIDE;
  }

  public static boolean isEffect(Run run, int card) {
    return face(run, card).role() == CardKind.Role.EFFECT;
  }

  /** Who holds a card. One that is not in the game counts as mine. */
  public static int holder(Run run, int card) {
    return isInGame(run, card) ? Segment.player(run.piles().segment(card)) : run.me();
  }

  /** The card this many places to the right in the same collection, or none. */
  public static int beside(Run run, int card, int offset) {
    if (!isInGame(run, card)) {
      return Cells.NONE;
    }
    Piles piles = run.piles();
    int index = piles.index(card) + offset;
    return index >= 0 && index < piles.size(piles.segment(card))
        ? piles.card(piles.segment(card), index)
        : Cells.NONE;
  }

  static boolean isAtEnd(Run run, int card, boolean last) {
    int segment = segment(run, card);
    return segment != Segment.OUTSIDE
        && run.piles().card(segment, last ? run.piles().size(segment) - 1 : 0) == card;
  }
}

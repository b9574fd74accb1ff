package quint.effects.internal.expression;

import java.util.Arrays;
import quint.engine.CardKind;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * Reads whatever a script calls a card. A card in the game is its number, from 0; no card is {@link
 * ReadOnlyTable#NONE}; and below that are the kinds themselves, as in the supply.
 */
public final class CardRefs {
  private CardRefs() {}

  public static int ofKind(int kind) {
    return ReadOnlyTable.NONE - kind;
  }

  public static boolean isKind(int card) {
    return card < ReadOnlyTable.NONE;
  }

  /** No card has the kind {@link Catalog#HIDDEN}, whose numbers are all 0. */
  public static int kind(StepContext game, int card) {
    return card >= 0 ? game.table().kind(card) : ReadOnlyTable.NONE - card;
  }

  public static CardKind face(StepContext game, int card) {
    return game.table().catalog().kind(kind(game, card));
  }

  public static int value(StepContext game, int card) {
    return card >= 0 ? game.value(card) : face(game, card).value();
  }

  public static int pile(StepContext game, int card) {
    return card >= 0 ? game.table().pile(card) : PileId.OUTSIDE;
  }

  public static boolean isInGame(StepContext game, int card) {
    return pile(game, card) != PileId.OUTSIDE;
  }

  public static boolean isEffect(StepContext game, int card) {
    return face(game, card).role() == CardKind.Role.EFFECT;
  }

  /** Who holds a card. One that is not in the game counts as mine. */
  public static int holder(StepContext game, int card) {
    return isInGame(game, card) ? PileId.holder(game.table().pile(card)) : game.me();
  }

  /** The card this many places to the right in the same collection, or none. */
  public static int beside(StepContext game, int card, int offset) {
    if (!isInGame(game, card)) {
      return ReadOnlyTable.NONE;
    }
    ReadOnlyTable table = game.table();
    int index = table.index(card) + offset;
    return index >= 0 && index < table.size(table.pile(card))
        ? table.card(table.pile(card), index)
        : ReadOnlyTable.NONE;
  }

  /** The first card of a kind on the table, or none. */
  static int firstInGame(StepContext game, int kind) {
    return Arrays.stream(game.table().catalog().piles())
        .map(pile -> Selections.firstOfKind(game, pile, kind))
        .filter(card -> card >= 0)
        .findFirst()
        .orElse(ReadOnlyTable.NONE);
  }

  static boolean isAtEnd(StepContext game, int card, boolean last) {
    int pile = pile(game, card);
    return pile != PileId.OUTSIDE
        && game.table().card(pile, last ? game.table().size(pile) - 1 : 0) == card;
  }
}

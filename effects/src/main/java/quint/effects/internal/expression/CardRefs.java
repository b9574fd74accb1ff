package quint.effects.internal.expression;

import java.util.stream.IntStream;
import quint.engine.CardKind;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.LastKnown;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * Reads whatever a script calls a card. A card in the game is its number, from 0; no card is {@link
 * ReadOnlyTable#NONE}; and below that are the kinds themselves, as in the supply.
 */
public final class CardRefs {
  private CardRefs() {}

  /** A kind that is named outright. */
  record Kind(int kind) implements OneCard {
    @Override
    public int card(StepContext game) {
      return ofKind(kind);
    }
  }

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

  /** Whose card it is. That is its holder, unless it came to a board from another player. */
  public static int owner(StepContext game, int card) {
    int owner = isInGame(game, card) ? game.table().owner(card) : ReadOnlyTable.NONE;
    return owner == ReadOnlyTable.NONE ? holder(game, card) : owner;
  }

  /** The card that a card or a marker is attached to, or last was; or none. */
  public static int host(StepContext game, int card) {
    if (card < 0 || face(game, card).isMarker()) {
      return card < 0 ? ReadOnlyTable.NONE : game.table().host(card);
    }
    return ((Selection) same -> same.pushLinked(card, CardLink.ATTACHED, false)).first(game);
  }

  /** Whether every player knows which card this is. */
  public static boolean isPublic(StepContext game, int card) {
    return card < 0
        || IntStream.range(0, game.table().catalog().players())
            .allMatch(player -> game.table().isKnown(card, player));
  }

  /** The card on the left, for -1, or on the right, for 1; or none. */
  public static int beside(StepContext game, int card, int offset) {
    LastKnown was = game.lastKnown(card);
    if (was != null) {
      return offset < 0 ? was.left() : was.right();
    } else if (!isInGame(game, card)) {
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
    for (int pile : game.table().piles()) {
      int card = Selections.firstOfKind(game, pile, kind);
      if (card >= 0) {
        return card;
      }
    }
    return ReadOnlyTable.NONE;
  }

  static boolean isAtEnd(StepContext game, int card, boolean last) {
    int pile = pile(game, card);
    return pile != PileId.OUTSIDE
        && game.table().card(pile, last ? game.table().size(pile) - 1 : 0) == card;
  }

  /** Whether a card's own costs and conditions let "my" player play it now. */
  public static boolean canBePlayed(StepContext game, int card) {
    Ability play = game.program().script(kind(game, card)).play();
    return play == null || game.allows(play, game.me(), card);
  }
}

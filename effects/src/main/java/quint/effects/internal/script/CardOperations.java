package quint.effects.internal.script;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Supply;
import quint.effects.internal.expression.Template;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Zone;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Moves, creates and removes cards, resetting values and removing attached effects. */
public final class CardOperations {
  /** The index that stands for the end of a collection, whatever its size. */
  public static final int END = ReadOnlyTable.MAX_CARDS;

  private CardOperations() {}

  /**
   * Moves a card, or brings in one of a kind unless its supply has run out. A full collection takes
   * none, and a marker can only be on a board.
   *
   * @param index brought within the collection if it is past an end
   * @return the card, or none if nothing moved
   */
  public static int move(StepContext game, int card, int pile, int index, Event.Reason reason) {
    return move(game, card, pile, index, reason, false);
  }

  /** The same, for a card that may land face down. */
  public static int move(
      StepContext game, int card, int pile, int index, Event.Reason reason, boolean faceDown) {
    return !faceDown && reason != Event.Reason.SHUFFLE && game.moveAtOnce(card, pile, index)
        ? card
        : moveWithCare(game, card, pile, index, reason, faceDown);
  }

  private static int moveWithCare(
      StepContext game, int card, int pile, int index, Event.Reason reason, boolean faceDown) {
    ReadOnlyTable table = game.table();
    int from = CardRefs.pile(game, card);
    if (from == PileId.OUTSIDE) {
      return bringIn(game, card, pile, index, reason);
    }
    int to = pile;
    if (PileId.part(from) == PileId.MARKERS) {
      if (PileId.part(pile) != PileId.BOARD) {
        return ReadOnlyTable.NONE;
      }
      to = PileId.markers(PileId.holder(pile));
    }
    Catalog catalog = table.catalog();
    int others = table.size(to) - (from == to ? 1 : 0);
    if (others >= catalog.limit(to) && reason != Event.Reason.SWAP) {
      return ReadOnlyTable.NONE;
    }
    if (catalog.keepsValues(from) && !catalog.keepsValues(to)) {
      int printed = catalog.printedValue(table.kind(card));
      if (table.value(card) != printed) {
        game.emitValue(card, printed, true);
      }
    }
    if (table.hasAttachedMarkers()
        && catalog.isLike(from, Zone.BOARD)
        && !catalog.isLike(to, Zone.BOARD)) {
      endEffectsOn(game, card);
    }
    game.emitMove(card, to, Math.max(0, Math.min(index, others)), reason, faceDown);
    return card;
  }

  private static int bringIn(StepContext game, int card, int pile, int index, Event.Reason reason) {
    return CardRefs.isKind(card) && !Supply.hasRunOut(game.table(), CardRefs.kind(game, card))
        ? create(
            game,
            CardRefs.kind(game, card),
            pile,
            index,
            reason == Event.Reason.PLAY ? reason : Event.Reason.CREATE)
        : ReadOnlyTable.NONE;
  }

  /** Moves the card at an index. One that is shuffled where it lies keeps its side. */
  public static void pass(
      StepContext game, int from, int fromIndex, int to, int index, Event.Reason reason) {
    int card = game.table().card(from, fromIndex);
    move(
        game,
        card,
        to,
        index,
        reason,
        from == to
            && game.table().isFaceDown(card)
            && (game.table().catalog().keepsValues(from)
                || game.table().catalog().isLike(from, Zone.BOARD)));
  }

  /** Notes how the cards on top of the stack are, before any of them moves. */
  public static void noteDepartures(StepContext game, int first) {
    for (int at = first, end = game.top(); at < end; at++) {
      game.noteDeparture(game.cardAt(at));
    }
  }

  /** The index of a pile's top card. */
  public static int topIndex(StepContext game, int pile) {
    return game.table().catalog().topIsLast(pile) ? game.table().size(pile) - 1 : 0;
  }

  /** A pile's top card, or none. */
  public static int top(StepContext game, int pile) {
    return game.table().size(pile) == 0
        ? ReadOnlyTable.NONE
        : game.table().card(pile, topIndex(game, pile));
  }

  /** Writes a line in the log, if there is one. */
  public static void say(StepContext game, Template line) {
    if (game.isRecorded()) {
      game.emitQuietly(
          new Event.Choose(
              PlayerId.of(game.me()),
              Event.Manner.SHOWN,
              new Answer.Option(line.text(game)),
              new PlayerSet(game.table().catalog().everyone())));
    }
  }

  /** Brings a new card into the game, and returns it or none. */
  public static int create(StepContext game, int kind, int pile, int index, Event.Reason reason) {
    ReadOnlyTable table = game.table();
    CardKind face = table.catalog().kind(kind);
    int to = face.isMarker() ? PileId.markers(PileId.holder(pile)) : pile;
    if (kind == Catalog.HIDDEN
        || table.size(to) >= table.catalog().limit(to)
        || (face.isMarker()
            && PileId.part(pile) != PileId.BOARD
            && PileId.part(pile) != PileId.MARKERS)) {
      return ReadOnlyTable.NONE;
    }
    return game.emit(
        new Event.MoveCard(
            face.id(),
            null,
            table.place(to, Math.max(0, Math.min(index, table.size(to)))),
            reason,
            game.cause(),
            null,
            false,
            game.isTold()));
  }

  /** Takes a card out of the game. The end of a lasting effect triggers nothing. */
  public static void remove(StepContext game, int card, Event.Reason reason) {
    if (!CardRefs.isInGame(game, card)) {
      return;
    }
    endEffectsOn(game, card);
    if (CardRefs.isEffect(game, card)) {
      game.emitQuietly(leaving(game, card, reason));
    } else {
      game.emit(leaving(game, card, reason));
    }
  }

  private static Event leaving(StepContext game, int card, Event.Reason reason) {
    return new Event.MoveCard(
        CardRefs.face(game, card).id(),
        game.table().place(card),
        null,
        reason,
        game.cause(),
        null,
        false,
        game.isTold());
  }

  /** Whether a card's value would change, if it were set as near to this as its range allows. */
  public static boolean changesValue(StepContext game, int card, int value) {
    return card >= 0
        && game.table().catalog().keepsValues(game.table().pile(card))
        && game.table().value(card) != allowed(game, card, value);
  }

  private static int allowed(StepContext game, int card, int value) {
    return game.table().catalog().ownValues(CardRefs.face(game, card)).clamp(value);
  }

  public static void setValue(StepContext game, int card, int value) {
    setValue(game, card, value, false);
  }

  private static void setValue(StepContext game, int card, int value, boolean quiet) {
    if (changesValue(game, card, value)) {
      game.emitValue(card, allowed(game, card, value), quiet);
    }
  }

  /** Sets a value as bookkeeping, which triggers nothing. */
  public static void setValueQuietly(StepContext game, int card, int value) {
    setValue(game, card, value, true);
  }

  /** Gives a card the numbers that another of its kind has, as bookkeeping. */
  public static void copyNumbers(StepContext game, int model, int card) {
    ReadOnlyTable table = game.table();
    List<CardNumber> numbers = table.catalog().numbers();
    for (int index = 0;
        index < numbers.size()
            && table.hasState(model)
            && table.catalog().keepsValues(table.pile(card));
        index++) {
      int printed = numbers.get(index).printedOn(CardRefs.face(game, model));
      if (table.number(model, index, printed) != printed) {
        game.emitNumber(card, index, table.number(model, index, printed), true);
      }
    }
  }

  public static void show(StepContext game, int card, int by, int players) {
    if (game.table().isWatched() && CardRefs.isInGame(game, card)) {
      Answer shown = new Answer.Pick(game.table().place(card), CardRefs.face(game, card).id());
      game.emitQuietly(
          new Event.Choose(PlayerId.of(by), Event.Manner.SHOWN, shown, new PlayerSet(players)));
    }
  }

  /** Ends the lasting effects that are attached to a card. */
  public static void endEffectsOn(StepContext game, int host) {
    ReadOnlyTable table = game.table();
    for (int holder : table.catalog().holders()) {
      int markers = PileId.markers(holder);
      for (int index = table.size(markers) - 1; index >= 0; index--) {
        if (table.host(table.card(markers, index)) == host) {
          game.emitQuietly(leaving(game, table.card(markers, index), Event.Reason.REMOVE));
        }
      }
    }
  }
}

package quint.effects.internal.script;

import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Supply;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Zone;
import quint.engine.internal.Catalog;
import quint.engine.internal.Cells;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** Words what steps do as events, with the bookkeeping that the table asks for first. */
public final class Deeds {
  /** The index that stands for the end of a collection, whatever its size. */
  public static final int END = Integer.MAX_VALUE;

  private Deeds() {}

  /**
   * Moves a card, or brings in one of a kind unless its supply has run out. A full collection takes
   * none, and a marker can only be on a board.
   *
   * @param index brought within the collection if it is past an end
   * @return the card, or none if nothing moved
   */
  public static int move(Run run, int card, int segment, int index, Event.Reason reason) {
    Piles piles = run.piles();
    int from = CardRefs.segment(run, card);
    if (from == Segment.OUTSIDE) {
      return CardRefs.isKind(card) && !Supply.hasRunOut(run.piles(), CardRefs.kind(run, card))
          ? create(
              run,
              CardRefs.kind(run, card),
              segment,
              index,
              reason == Event.Reason.PLAY ? reason : Event.Reason.CREATE)
          : Cells.NONE;
    }
    int to = segment;
    if (Segment.part(from) == Segment.MARKERS) {
      if (Segment.part(segment) != Segment.BOARD) {
        return Cells.NONE;
      }
      to = Segment.markers(Segment.player(segment));
    }
    int others = piles.size(to) - (from == to ? 1 : 0);
    if (others >= piles.catalog().limit(to) && reason != Event.Reason.SWAP) {
      return Cells.NONE;
    }
    int printed = piles.catalog().printedValue(piles.kind(card));
    if (piles.value(card) != printed && !piles.catalog().keepsValues(to)) {
      setValueQuietly(run, card, printed);
    }
    if (piles.hasMarkers()
        && Segment.part(from) == Segment.BOARD
        && Segment.part(to) != Segment.BOARD) {
      endEffectsOn(run, card);
    }
    run.emitMove(card, piles.index(card), to, Math.max(0, Math.min(index, others)), reason);
    return card;
  }

  /**
   * Moves the card at an index to a collection that has room. Draws and shuffles are most of a
   * game's moves, and between piles that keep no values they need none of the bookkeeping.
   */
  public static void pass(
      Run run, int from, int fromIndex, int to, int index, Event.Reason reason) {
    Piles piles = run.piles();
    if (piles.catalog().keepsValues(from) || Segment.part(from) == Segment.BOARD) {
      move(run, piles.card(from, fromIndex), to, index, reason);
    } else {
      run.emitMove(piles.card(from, fromIndex), fromIndex, to, index, reason);
    }
  }

  /** Brings a new card into the game, and returns it or none. */
  public static int create(Run run, int kind, int segment, int index, Event.Reason reason) {
    Piles piles = run.piles();
    CardKind face = piles.catalog().kind(kind);
    int to = face.isMarker() ? Segment.markers(Segment.player(segment)) : segment;
    if (kind == Catalog.HIDDEN
        || piles.size(to) >= piles.catalog().limit(to)
        || (face.isMarker() && Segment.zone(segment) != Zone.BOARD)) {
      return Cells.NONE;
    }
    return run.emit(
        new Event.MoveCard(
            face.id(),
            null,
            piles.place(to, Math.max(0, Math.min(index, piles.size(to)))),
            reason,
            run.cause(),
            null));
  }

  /** Takes a card out of the game. The end of a lasting effect triggers nothing. */
  public static void remove(Run run, int card, Event.Reason reason) {
    if (!CardRefs.isInGame(run, card)) {
      return;
    }
    endEffectsOn(run, card);
    if (CardRefs.isEffect(run, card)) {
      run.emitQuietly(leaving(run, card, reason));
    } else {
      run.emit(leaving(run, card, reason));
    }
  }

  private static Event leaving(Run run, int card, Event.Reason reason) {
    return new Event.MoveCard(
        CardRefs.face(run, card).id(), run.piles().place(card), null, reason, run.cause(), null);
  }

  /** The event that gives a card a value, within its range, or null if nothing would change. */
  public static @Nullable Event valueChange(Run run, int card, int value) {
    if (card < 0 || !run.piles().catalog().keepsValues(run.piles().segment(card))) {
      return null;
    }
    CardKind kind = CardRefs.face(run, card);
    int from = run.piles().value(card);
    int to = kind.range().clamp(value);
    return from == to
        ? null
        : new Event.ChangeValue(kind.id(), run.piles().place(card), from, to, run.cause());
  }

  /** Sets a value as bookkeeping, which triggers nothing. */
  public static void setValueQuietly(Run run, int card, int value) {
    Event change = valueChange(run, card, value);
    if (change != null) {
      run.emitQuietly(change);
    }
  }

  public static void show(Run run, int card, int by, Audience audience) {
    if (CardRefs.isInGame(run, card)) {
      Answer shown = new Answer.Pick(run.piles().place(card), CardRefs.face(run, card).id());
      run.emitQuietly(new Event.Choose(Player.of(by), Event.Manner.SHOWN, shown, audience));
    }
  }

  private static void endEffectsOn(Run run, int host) {
    Piles piles = run.piles();
    for (int player = 0; player < 2; player++) {
      int markers = Segment.markers(player);
      for (int index = piles.size(markers) - 1; index >= 0; index--) {
        if (piles.host(piles.card(markers, index)) == host) {
          run.emitQuietly(leaving(run, piles.card(markers, index), Event.Reason.REMOVE));
        }
      }
    }
  }
}

package quint.engine.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Refusal;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * A changing table. {@link #apply} is the only code that moves a card or changes a value. A game
 * that nobody records or listens to enters it halfway, at {@link #applyMove}, and so need not spell
 * out a move only to have it read back.
 */
public final class TableState extends CardStorage {
  private int turn;
  private int active;
  private @Nullable Winner winner;

  /** How many cards each player has newly seen: player 1's count in the low half. */
  private long sightings;

  /** Cards that left in this turn. A sequence may still name them, so their numbers stay taken. */
  private int justRemoved;

  /** Cards outside the game, those just removed included. */
  private int removed;

  public TableState(Catalog catalog, int turn, int active) {
    this(catalog, 0, turn, active, null);
  }

  TableState(Catalog catalog, int capacity, int turn, int active, @Nullable Winner winner) {
    super(catalog, capacity);
    this.turn = turn;
    this.active = active;
    this.winner = winner;
  }

  private TableState(TableState other) {
    super(other);
    restoreFields(other);
  }

  public TableState copy() {
    return new TableState(this);
  }

  void restore(TableState other) {
    restoreCells(other);
    restoreFields(other);
  }

  private void restoreFields(TableState other) {
    turn = other.turn;
    active = other.active;
    winner = other.winner;
    sightings = other.sightings;
    justRemoved = other.justRemoved;
    removed = other.removed;
  }

  @Override
  public int turn() {
    return turn;
  }

  @Override
  public int active() {
    return active;
  }

  public @Nullable Winner winner() {
    return winner;
  }

  int sightings(int player) {
    return (int) (sightings >>> Integer.SIZE * player);
  }

  /**
   * Applies an event, or refuses it and changes nothing.
   *
   * @return the card that it concerns, or {@link #NONE}
   */
  public int apply(Event event) {
    if (winner != null) {
      throw new Refusal("the game is already over");
    }
    if (event instanceof Event.MoveCard move) {
      return move(move);
    } else if (event instanceof Event.ChangeValue change) {
      return changeValue(change);
    } else if (event instanceof Event.EndTurn end) {
      if (end.turn() != turn) {
        throw new Refusal("it is turn " + turn + ", not turn " + end.turn());
      }
      turn++;
      active = end.next().ordinal();
      justRemoved = 0;
    } else if (event instanceof Event.EndGame end) {
      winner = end.winner();
    } else if (event instanceof Event.Choose choice
        && choice.answer() instanceof Answer.Pick pick) {
      boolean unseen = pick.card().equals(CardKind.HIDDEN.id());
      int card = unseen ? cardAt(pick.place()) : expect(pick.card(), pick.place());
      show(card, choice.audience().ordinal());
      return card;
    }
    return NONE;
  }

  /** Adds a card to a table that is being laid out. */
  public void lay(Place place, Card card) {
    int laid =
        apply(new Event.MoveCard(card.id(), null, place, Event.Reason.CREATE, null, card.host()));
    if (card.isChanged()) {
      apply(new Event.ChangeValue(card.id(), place, card.kind().value(), card.value(), null));
    }
    setSeenBy(laid, card.seenBy().ordinal() | catalog.viewers(pile(laid)));
  }

  private int move(Event.MoveCard move) {
    Place from = move.from();
    Place to = move.to();
    if (from == null) {
      return create(move);
    }
    int card = expect(move.card(), from);
    int source = pile(card);
    boolean marker = PileId.part(source) == PileId.MARKERS;
    int fromIndex = marker ? from.index() - size(source - 1) : from.index();
    if (to == null) {
      remove(card, fromIndex);
      return card;
    }
    int target = pileFor(to, marker);
    int toIndex = indexFor(to, target, source, move.reason());
    if (!catalog.keepsValues(target) && value(card) != catalog.kind(kind(card)).value()) {
      throw new Refusal(move.card() + " can't take a changed value to " + to);
    }
    applyMove(card, fromIndex, target, toIndex, move.reason());
    return card;
  }

  /** A {@link Event.MoveCard} within the game, once it has been checked and put in numbers. */
  void applyMove(int card, int fromIndex, int target, int toIndex, Event.Reason reason) {
    shift(card, fromIndex, target, toIndex);
    if (reason == Event.Reason.SHUFFLE) {
      setSeenBy(card, 0);
    }
    show(card, catalog.viewers(target));
  }

  /** Both players know a card that they saw come into the game, wherever it goes. */
  private int create(Event.MoveCard move) {
    int kind = catalog.indexOf(move.card());
    Place to = move.to();
    if (kind < 0) {
      throw new Refusal("there is no card called " + move.card());
    } else if (to == null) {
      throw new Refusal(move.card() + " moves from outside the game to outside it");
    }
    int target = pileFor(to, catalog.kind(kind).isMarker());
    int toIndex = indexFor(to, target, PileId.OUTSIDE, move.reason());
    int host = move.host() == null ? NONE : cardAt(move.host());
    if (host != NONE && PileId.part(target) != PileId.MARKERS) {
      throw new Refusal(move.card() + " is not a marker, so it can't be attached to a card");
    }
    int card = freeNumber(move.card());
    setFace(card, kind, catalog.kind(kind).value());
    setHost(card, host);
    setSeenBy(card, Audience.BOTH.ordinal());
    shift(card, 0, target, toIndex);
    return card;
  }

  private int freeNumber(String id) {
    if (removed > 0 && justRemoved == 0) {
      removed--;
      return IntStream.range(0, numbered())
          .filter(card -> pile(card) == PileId.OUTSIDE)
          .findFirst()
          .orElseThrow();
    }
    if (numbered() == MAX_CARDS) {
      throw new BrokenRules("creating " + id + " passes the limit of 30,000 cards in a game");
    }
    return number();
  }

  /** Both players see a card leave the game, since they could tell by counting what is left. */
  private void remove(int card, int index) {
    show(card, Audience.BOTH.ordinal());
    shift(card, index, PileId.OUTSIDE, 0);
    removed++;
    justRemoved++;
    for (int player = 0; player < 2; player++) {
      int markers = PileId.markers(player);
      for (int at = 0; at < size(markers); at++) {
        if (host(card(markers, at)) == card) {
          setHost(card(markers, at), NONE);
        }
      }
    }
  }

  private static int pileFor(Place to, boolean marker) {
    if (marker && to.zone() != Zone.BOARD) {
      throw new Refusal("a marker belongs on a board, not in " + to);
    }
    return marker ? PileId.markers(to.player().ordinal()) : PileId.of(to.player(), to.zone());
  }

  /** Halfway through a swap, a full collection holds one card too many. */
  private int indexFor(Place to, int target, int source, Event.Reason reason) {
    int others = source == target ? size(target) - 1 : size(target);
    int index = PileId.part(target) == PileId.MARKERS ? to.index() - size(target - 1) : to.index();
    if (index < 0 || index > others) {
      throw new Refusal("a card can't go to " + to);
    }
    if (others - (reason == Event.Reason.SWAP ? 1 : 0) >= catalog.limit(target)) {
      throw new Refusal(
          to.player().id()
              + "'s "
              + to.zone().id()
              + " holds at most "
              + catalog.limit(target)
              + " cards");
    }
    return index;
  }

  private int changeValue(Event.ChangeValue change) {
    int card = expect(change.card(), change.at());
    CardKind kind = catalog.kind(kind(card));
    if (value(card) != change.from()) {
      throw new Refusal(
          kind.id() + " in " + change.at() + " is a " + value(card) + ", not a " + change.from());
    } else if (!catalog.keepsValues(pile(card))) {
      throw new Refusal(kind.id() + " can't have a changed value in a " + change.at().zone().id());
    } else if (!kind.range().contains(change.to())) {
      throw new Refusal(
          kind.id()
              + " can't be a "
              + change.to()
              + ": values go from "
              + kind.range().min()
              + " to "
              + kind.range().max());
    }
    setValue(card, change.to());
    return card;
  }

  private int expect(String id, Place place) {
    int card = cardAt(place);
    String found = catalog.kind(kind(card)).id();
    if (!found.equals(id)) {
      throw new Refusal("the card in " + place + " is " + found + ", not " + id);
    }
    return card;
  }

  private void show(int card, int audience) {
    int fresh = audience & ~seenBy(card);
    sightings += (fresh & 1) | (long) (fresh >> 1) << Integer.SIZE;
    setSeenBy(card, seenBy(card) | audience);
  }
}

package quint.engine.internal;

import static quint.engine.internal.CardFlags.FACE_DOWN;
import static quint.engine.internal.CardFlags.OWNER;
import static quint.engine.internal.CardFlags.OWNER_SHIFT;
import static quint.engine.internal.CardFlags.PICKED;
import static quint.engine.internal.CardFlags.SEEN;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Zone;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * A changing table. {@link #apply} is the only code that moves a card or changes a value. A game
 * that nobody records or listens to enters it halfway, at {@link #applyMove}, {@link #setValue} and
 * {@link #applyPick}, and so need not spell out an event only to have it read back.
 */
public final class TableState extends KnownCards {
  private int turn;
  private int active;
  private @Nullable Result result;

  /** Cards that left in this turn. A sequence may still name them, so their numbers stay taken. */
  private int justRemoved;

  /** Cards outside the game, those just removed included. */
  private int removed;

  public TableState(Catalog catalog, int turn, int active) {
    super(catalog);
    this.turn = turn;
    this.active = active;
  }

  private TableState(TableState other) {
    super(other);
    restoreFields(other);
  }

  @Override
  public TableState copy() {
    return new TableState(this);
  }

  /** A copy in which the cards that a viewer doesn't know have no face: see {@link #hideFrom}. */
  TableState seenBy(int viewer, int[] numbers) {
    Arrays.fill(numbers, NONE);
    TableState hidden = copy();
    hidden.hideFrom(viewer, this, numbers);
    hidden.forgetHistory();
    hidden.justRemoved = 0;
    hidden.removed = 0;
    return hidden;
  }

  void restore(TableState other) {
    restoreCards(other);
    restoreFields(other);
  }

  private void restoreFields(TableState other) {
    turn = other.turn;
    active = other.active;
    result = other.result;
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

  public @Nullable Result result() {
    return result;
  }

  @Override
  public Place place(int pile, int index) {
    return catalog.place(
        pile, PileId.part(pile) == PileId.MARKERS ? rowBefore(pile) + index : index);
  }

  /** The size of the row that some markers follow. */
  private int rowBefore(int markers) {
    return size(PileId.of(PileId.holder(markers), PileId.BOARD));
  }

  /** The card at a place, or a {@link Refusal}. */
  public int cardAt(Place place) {
    int pile = catalog.idOf(place.pile());
    int index = place.index();
    if (PileId.part(pile) == PileId.BOARD && index >= size(pile)) {
      index -= size(pile);
      pile = PileId.markers(PileId.holder(pile));
    }
    if (index < 0 || index >= size(pile)) {
      throw new Refusal("there is no card in " + place);
    }
    return card(pile, index);
  }

  /** Cards by their places, since their numbers differ from one view to the next. */
  Stream<Integer> inOrder(IntStream cards) {
    return cards
        .boxed()
        .sorted(
            Comparator.comparingInt(this::pile)
                .thenComparingInt(card -> pile(card) == PileId.OUTSIDE ? kind(card) : index(card)));
  }

  /**
   * Applies an event, or refuses it and changes nothing.
   *
   * @return the card that it concerns, or {@link #NONE}
   */
  public int apply(Event event) {
    if (result != null) {
      throw new Refusal("the game is already over");
    }
    if (event instanceof Event.MoveCard move) {
      return move(move);
    } else if (event instanceof Event.ChangeValue change) {
      int card = expect(change.card(), change.at());
      CardChanges.apply(this, card, change);
      return card;
    } else if (event instanceof Event.EndTurn end) {
      endTurn(end.turn(), end.nextPlayer().ordinal());
    } else if (event instanceof Event.EndGame end) {
      result = end.result();
    } else if (event instanceof Event.Choose choice
        && choice.answer() instanceof Answer.Pick pick) {
      boolean unseen = pick.card().equals(CardKind.HIDDEN.id());
      int card = unseen ? cardAt(pick.place()) : expect(pick.card(), pick.place());
      if (choice.manner() == Event.Manner.SHOWN) {
        reveal(card, choice.shownTo().bits());
      } else {
        applyPick(card, choice.by().ordinal());
      }
      return card;
    }
    return NONE;
  }

  void endTurn(int ended, int next) {
    if (ended != turn) {
      throw new Refusal("it is turn " + turn + ", not turn " + ended);
    } else if (next >= catalog.players()) {
      throw new Refusal("this game has no " + PlayerId.of(next).id());
    }
    turn++;
    active = next;
    justRemoved = 0;
    clearTurn();
  }

  /** Ends the laying out. What each player knows is followed from here on. */
  public void finishLaying() {
    if (active >= catalog.players()) {
      throw new Refusal("this game has no " + PlayerId.of(active).id());
    }
    compact();
    beginHistory();
  }

  /** A copy in which the card or marker at a place gives no bonus, to find out what it gives. */
  public TableState withoutBonusFrom(Place place) {
    TableState copy = copy();
    int card = cardAt(place);
    copy.setFlags(card, flags(card) | FACE_DOWN);
    return copy;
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

    if (to == null) {
      remove(card);
      return card;
    }
    int target = pileFor(to, marker);
    int toIndex = indexFor(to, target, source, move.reason());
    if (!catalog.keepsValues(target) && value(card) != catalog.kind(kind(card)).value()) {
      throw new Refusal(move.card() + " can't take a changed value to " + to);
    }
    applyMove(card, target, toIndex, move.reason(), move.faceDown());
    return card;
  }

  /** A {@link Event.MoveCard} within the game, once it has been checked and put in numbers. */
  void applyMove(int card, int target, int toIndex, Event.Reason reason, boolean faceDown) {
    boolean shuffled = reason == Event.Reason.SHUFFLE;
    if (isWatched()) {
      watchMove(card, target, shuffled, faceDown);
    }
    int flags = flags(card) & ~(FACE_DOWN | PICKED | OWNER) | (faceDown ? FACE_DOWN : 0);
    if (catalog.recordsOwner(target) && !shuffled) {
      flags |= ownerIn(card, target) << OWNER_SHIFT;
    }
    if (!states.isEmpty()) {
      leaveBehind(card, target, reason);
    }
    setFlags(card, flags);
    shift(card, target, toIndex);
  }

  /** See {@link StepContext#moveAtOnce}. Most moves of a search or a simulation are made here. */
  boolean moveIfPlain(int card, int target, int index) {
    if (card < 0 || hasAttachedMarkers() || !states.isEmpty()) {
      return false;
    }
    int from = pile(card);
    int traits = catalog.traits(target);
    int others = size(target) - (from == target ? 1 : 0);
    if (catalog.traits(from) == 0 || others >= traits >> Catalog.LIMIT_SHIFT) {
      return false;
    } else if (isWatched()) {
      watchMove(card, target, false, false);
    }
    if ((traits & Catalog.KEEPS_VALUES) == 0) {
      setValue(card, catalog.printedValue(kind(card)));
    }
    int owner = (traits & Catalog.RECORDS_OWNER) == 0 ? 0 : ownerIn(card, target);
    setFlags(card, flags(card) & ~(FACE_DOWN | PICKED | OWNER) | owner << OWNER_SHIFT);
    shift(card, target, Math.max(0, Math.min(index, others)));
    return true;
  }

  /** Whether a card lies face up at its printed value, in the game and not among markers. */
  boolean isPlain(int card) {
    return pile(card) != PileId.OUTSIDE
        && PileId.part(pile(card)) != PileId.MARKERS
        && !isFaceDown(card)
        && value(card) == catalog.printedValue(kind(card));
  }

  /** The number of the player whose card this is in another pile, unless they hold that. Else 0. */
  private int ownerIn(int card, int target) {
    int owner = owner(card) == NONE ? PileId.holder(pile(card)) : owner(card);
    return owner == PileId.TABLE || owner == PileId.holder(target) ? 0 : owner + 1;
  }

  /**
   * A card keeps its links and its numbers from board to board, and its numbers on the way to one.
   */
  private void leaveBehind(int card, int target, Event.Reason reason) {
    boolean fromBoard = catalog.isLike(pile(card), Zone.BOARD);
    boolean stays = pile(card) == target || (fromBoard && catalog.isLike(target, Zone.BOARD));
    if (!stays || reason == Event.Reason.SHUFFLE) {
      states = states.forgetting(card, fromBoard || !catalog.keepsValues(target));
    }
  }

  /** Everybody knows a card that they saw come into the game, wherever it goes. */
  private int create(Event.MoveCard move) {
    int kind = catalog.indexOf(move.card());
    Place to = move.to();
    if (kind < 0) {
      throw new Refusal("there is no card called " + move.card());
    } else if (to == null) {
      throw new Refusal(move.card() + " moves from outside the game to outside it");
    }
    boolean marker = catalog.kind(kind).isMarker();
    int target = pileFor(to, marker);
    int toIndex = indexFor(to, target, PileId.OUTSIDE, move.reason());
    int host = move.host() == null ? NONE : cardAt(move.host());
    if (host != NONE && !marker) {
      throw new Refusal(move.card() + " is not a marker, so it can't be attached to a card");
    }
    int card = freeNumber(move.card());
    setFace(card, kind, catalog.kind(kind).value());
    setHost(card, host);
    setFlags(card, catalog.everyone() | SEEN | (move.faceDown() ? FACE_DOWN : 0));
    shift(card, target, toIndex);
    countAttachedMarkers(host == NONE ? 0 : 1);
    endMixing();
    return card;
  }

  private int freeNumber(String id) {
    if (removed > 0 && justRemoved == 0) {
      removed--;
      int card =
          IntStream.range(0, numbered())
              .filter(free -> pile(free) == PileId.OUTSIDE)
              .findFirst()
              .orElseThrow();
      beforeReusing(card);
      return card;
    }
    if (numbered() == MAX_CARDS) {
      throw new BrokenRules("creating " + id + " passes the limit of 30,000 cards in a game");
    }
    return number();
  }

  /** Everybody sees a card leave the game, since they could tell by counting what is left. */
  private void remove(int card) {
    reveal(card, catalog.everyone());
    countAttachedMarkers(host(card) == NONE ? 0 : -1);
    shift(card, PileId.OUTSIDE, 0);
    states = states.forgetting(card, true);
    removed++;
    justRemoved++;
    for (int holder : catalog.holders()) {
      int markers = PileId.markers(holder);
      for (int at = 0; at < size(markers); at++) {
        if (host(card(markers, at)) == card) {
          setHost(card(markers, at), NONE);
          countAttachedMarkers(-1);
        }
      }
    }
  }

  private int pileFor(Place to, boolean marker) {
    int pile = catalog.idOf(to.pile());
    if (marker && PileId.part(pile) != PileId.BOARD) {
      throw new Refusal("a marker belongs on a board, not in " + to);
    }
    return marker ? PileId.markers(PileId.holder(pile)) : pile;
  }

  /** Halfway through a swap, a full collection holds one card too many. */
  private int indexFor(Place to, int target, int source, Event.Reason reason) {
    int others = source == target ? size(target) - 1 : size(target);
    int index = PileId.part(target) == PileId.MARKERS ? to.index() - rowBefore(target) : to.index();
    if (index < 0 || index > others) {
      throw new Refusal("a card can't go to " + to);
    }
    if (others - (reason == Event.Reason.SWAP ? 1 : 0) >= catalog.limit(target)) {
      throw new Refusal(to.pile() + " holds at most " + catalog.limit(target) + " cards");
    }
    return index;
  }

  private int expect(String id, Place place) {
    int card = cardAt(place);
    String found = catalog.kind(kind(card)).id();
    if (!found.equals(id)) {
      throw new Refusal("the card in " + place + " is " + found + ", not " + id);
    }
    return card;
  }
}

package quint.engine.internal;

import static quint.engine.internal.CardFlags.FACE_DOWN;
import static quint.engine.internal.CardFlags.KNOWN;
import static quint.engine.internal.CardFlags.MIXED;
import static quint.engine.internal.CardFlags.OWNER;
import static quint.engine.internal.CardFlags.PICKED;
import static quint.engine.internal.CardFlags.SEEN;
import static quint.engine.internal.CardFlags.SEEN_SHIFT;

import quint.engine.CardNumber;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/**
 * How a table is stored. Only {@link TableState} writes it.
 *
 * <p>Speed costs clarity here. A search copies a table for every move that it weighs, so all of it
 * is one array: each pile's start and size, then a room for each pile with its cards' numbers and
 * some space to spare, then a few fields for each card. So a move shifts only two piles. A card
 * keeps its number while it is in the game, which lets a paused sequence refer to it. Numbers never
 * appear in events or views.
 */
public abstract sealed class CardStorage implements ReadOnlyTable permits KnownCards {

  private static final int KIND = 0;
  private static final int VALUE = 1;
  private static final int PILE = 2;
  private static final int FLAGS = 3;
  private static final int HOST = 4;
  private static final int FIELDS = HOST + 1;

  /** Up to this many cards are shifted faster by a loop than by a call. */
  private static final int SHORT_PILE = 16;

  final Catalog catalog;

  CardStates states = CardStates.NONE;
  private char[] cells;

  private Rooms rooms;

  /** How many cards there are fields for. */
  private int capacity;

  private int numbered;
  private int attachedMarkers;
  private int shifts;

  CardStorage(Catalog catalog) {
    this.catalog = catalog;
    cells = new char[firstRoom()];
    rooms = new Rooms(catalog, new int[firstRoom()], firstRoom());
    layOut(0, NONE, 0);
  }

  CardStorage(CardStorage other) {
    catalog = other.catalog;
    states = other.states;
    cells = other.cells.clone();
    capacity = other.capacity;
    rooms = other.rooms;
    numbered = other.numbered;
    attachedMarkers = other.attachedMarkers;
  }

  @Override
  public final Catalog catalog() {
    return catalog;
  }

  @Override
  public final int[] piles() {
    return rooms.piles;
  }

  @Override
  public final int[] boards() {
    return rooms.boards;
  }

  /** A bit for each part that one of {@link #piles} is. */
  final int parts() {
    return rooms.parts;
  }

  private int start(int pile) {
    return cells[2 * pile];
  }

  private int roomOf(int pile) {
    return rooms.bounds[2 * pile];
  }

  private int endOfRoom(int pile) {
    return rooms.bounds[2 * pile + 1];
  }

  private int firstRoom() {
    return 2 * PileId.of(0, catalog.parts());
  }

  /** Counted from the end, so that neither these nor the rooms need an offset to be looked up. */
  private int field(int card, int which) {
    return cells.length - 1 - card * FIELDS - which;
  }

  @Override
  public final int size(int pile) {
    return cells[2 * pile + 1];
  }

  @Override
  public final int card(int pile, int index) {
    return cells[start(pile) + index];
  }

  /** Writes a pile's cards into an array, each with an amount added. */
  final void copyCards(int pile, int[] into, int from, int added) {
    char[] cells = this.cells;
    int start = cells[2 * pile];
    for (int left = cells[2 * pile + 1]; left != 0; left = left - 1 & Character.MAX_VALUE) {
      into[from + left - 1] = cells[start + left - 1] + added;
    }
  }

  @Override
  public final int kind(int card) {
    return cells[field(card, KIND)];
  }

  @Override
  public final int value(int card) {
    return (short) cells[field(card, VALUE)];
  }

  @Override
  public final int pile(int card) {
    return cells[field(card, PILE)];
  }

  @Override
  public final int host(int card) {
    return (short) cells[field(card, HOST)];
  }

  @Override
  public final int number(int card, int index, int printed) {
    return states.number(card, index, printed);
  }

  @Override
  public final boolean hasState(int card) {
    return states.concerns(card);
  }

  /** Is told one of a card's numbers, by its index. */
  public interface NumberVisitor {
    void visit(int card, int index, int value);
  }

  /** Goes through the numbers that are not as printed. */
  public final void forEachChangedNumber(NumberVisitor visitor) {
    states.forEachNumber(visitor);
  }

  @Override
  public final int[] linked(int card, CardLink link) {
    return states.linked(card, link);
  }

  /** The counters on a face-down card lie on its back. */
  final boolean showsNumber(int card, int index, int viewer) {
    return isKnown(card, viewer)
        || (catalog.numbers().get(index).role() == CardNumber.Role.COUNTER
            && catalog.viewers(pile(card)) == catalog.everyone());
  }

  final int flags(int card) {
    return cells[field(card, FLAGS)];
  }

  @Override
  public final boolean hasAttachedMarkers() {
    return attachedMarkers > 0;
  }

  @Override
  public final int index(int card) {
    int start = start(pile(card));
    int at = start;
    while (cells[at] != card) {
      at++;
    }
    return at - start;
  }

  /** A hash of the cards by their numbers, so only comparable among copies of one game. */
  public final long fingerprint() {
    long hash = statesFingerprint();
    for (int pile : catalog.piles()) {
      hash = Hashes.stir(hash, size(pile) + 1);
      for (int at = start(pile), end = at + size(pile); at < end; at++) {
        int card = cells[at];
        long flags = flags(card) & ~(MIXED | PICKED);
        hash =
            Hashes.stir(
                hash, (long) kind(card) << 48 | flags << 32 | (value(card) & 0xFFFFL) << 16 | card);
      }
    }
    return hash;
  }

  /** The part of the {@link #fingerprint} that is the cards' changed numbers and their links. */
  public final long statesFingerprint() {
    return states.stirredInto(0);
  }

  /** One more than the highest card number that has been used. */
  public final int numbered() {
    return numbered;
  }

  /** Changes whenever the order of the cards may have. */
  final int shifts() {
    return shifts;
  }

  final void restoreCells(CardStorage other) {
    states = other.states;
    shifts++;
    if (cells.length == other.cells.length) {
      System.arraycopy(other.cells, 0, cells, 0, cells.length);
    } else {
      cells = other.cells.clone();
    }
    capacity = other.capacity;
    rooms = other.rooms;
    numbered = other.numbered;
    attachedMarkers = other.attachedMarkers;
  }

  /** For a new card, and for a hidden one that is being dealt. */
  public final void setFace(int card, int kind, int value) {
    cells[field(card, KIND)] = (char) kind;
    setValue(card, value);
  }

  final void setValue(int card, int value) {
    cells[field(card, VALUE)] = (char) value;
  }

  final void setFlags(int card, int flags) {
    cells[field(card, FLAGS)] = (char) flags;
  }

  final void setHost(int card, int host) {
    cells[field(card, HOST)] = (char) host;
  }

  /**
   * Turns this copy of another table into a view of it. The cards are numbered in table order, and
   * those that the viewer doesn't know get no face.
   *
   * @param numbers receives each card's new number
   */
  final void hideFrom(int viewer, CardStorage whole, int[] numbers) {
    numbered = 0;
    for (int pile : catalog.piles()) {
      for (int at = start(pile), end = at + size(pile); at < end; at++) {
        int card = cells[at];
        int copy = numbered++;
        int flags = whole.flags(card) & (KNOWN | FACE_DOWN | OWNER);
        int known = flags >> viewer & 1;
        numbers[card] = copy;
        cells[at] = (char) copy;
        cells[field(copy, PILE)] = (char) pile;
        setFace(copy, whole.kind(card) * known, whole.value(card) * known);
        setFlags(copy, flags | flags << SEEN_SHIFT & SEEN);
        setHost(copy, whole.host(card));
      }
    }
    states =
        states.renumbered(
            card -> numbers[card], (card, index) -> whole.showsNumber(card, index, viewer));
    for (int copy = 0; hasAttachedMarkers() && copy < numbered; copy++) {
      setHost(copy, host(copy) == NONE ? NONE : numbers[host(copy)]);
    }
  }

  /** Numbers a new card, which is outside the game until it is shifted in. */
  final int number() {
    if (numbered == capacity) {
      layOut(numbered + 1 + numbered / 8, NONE, 0);
    }
    cells[field(numbered, PILE)] = PileId.OUTSIDE;
    return numbered++;
  }

  /** Moves a card. Either end may be outside the game. */
  final void shift(int card, int to, int toIndex) {
    shifts++;
    int from = pile(card);
    cells[field(card, PILE)] = (char) to;
    if (from != PileId.OUTSIDE) {
      lift(card, from);
    }
    if (to != PileId.OUTSIDE) {
      if (start(to) + size(to) == endOfRoom(to)) {
        makeSpace(to);
      }
      insert(card, to, toIndex);
    }
  }

  /** Most piles are short, so one loop from the end both finds the card and closes the gap. */
  private void lift(int card, int pile) {
    char[] cells = this.cells;
    int start = cells[2 * pile];
    int at = start + --cells[2 * pile + 1];
    if ((PileId.part(pile) == PileId.DECK || at - start > SHORT_PILE) && cells[start] == card) {
      cells[2 * pile]++;
      return;
    }
    for (char carried = cells[at]; carried != card; ) {
      char next = cells[--at];
      cells[at] = carried;
      carried = next;
    }
  }

  private void insert(int card, int pile, int index) {
    char[] cells = this.cells;
    int place = cells[2 * pile] + index;
    int after = cells[2 * pile + 1]++ - index;
    if (after > SHORT_PILE) {
      System.arraycopy(cells, place, cells, place + 1, after);
    } else {
      while (after > 0) {
        cells[place + after] = cells[place + --after];
      }
    }
    cells[place] = (char) card;
  }

  /**
   * Makes some cards the whole of a pile, each at its place, and clears their flags. They include
   * all that the pile has now, first.
   */
  final void gather(int[] cards, int[] places, int pile) {
    shifts++;
    for (int at = 0, end = 0; at < cards.length; at = end) {
      int from = pile(cards[at]);
      for (; end < cards.length && pile(cards[end]) == from; end++) {
        cells[field(cards[end], PILE)] = (char) pile;
        cells[field(cards[end], FLAGS)] = 0;
      }
      closeGaps(from, from == pile ? 0 : size(from) - (end - at));
    }
    cells[2 * pile] = (char) roomOf(pile);
    if (start(pile) + cards.length > endOfRoom(pile)) {
      layOut(capacity, pile, cards.length);
    }
    cells[2 * pile + 1] = (char) cards.length;
    for (int at = 0; at < cards.length; at++) {
      cells[start(pile) + places[at]] = (char) cards[at];
    }
  }

  /** Keeps the cards of a pile that still say that they are in it, of which there are so many. */
  private void closeGaps(int pile, int left) {
    for (int at = start(pile), kept = at; kept < start(pile) + left; at++) {
      cells[kept] = cells[at];
      kept += pile(cells[at]) == pile ? 1 : 0;
    }
    cells[2 * pile + 1] = (char) left;
  }

  /** A pile creeps along its room as cards leave its front, so first it is moved back. */
  private void makeSpace(int pile) {
    int first = roomOf(pile);
    if (first == start(pile)) {
      layOut(capacity, pile, size(pile) + 1);
    } else {
      System.arraycopy(cells, start(pile), cells, first, size(pile));
      cells[2 * pile] = (char) first;
    }
  }

  /** Counts a marker that comes into the game attached to a card, or leaves it. */
  final void countAttachedMarkers(int more) {
    attachedMarkers += more;
  }

  /** Gives up the space that laying out a table has left over. */
  final void compact() {
    layOut(numbered, NONE, 0);
  }

  /** Makes new rooms, with fields for so many cards: see {@link Rooms#refitted}. */
  private void layOut(int cards, int growing, int needed) {
    rooms = rooms.refitted(this, growing, needed);
    int[] bounds = rooms.bounds;
    char[] laid = new char[rooms.end + cards * FIELDS];
    int kept = numbered * FIELDS;
    System.arraycopy(cells, 0, laid, 0, firstRoom());
    System.arraycopy(cells, cells.length - kept, laid, laid.length - kept, kept);
    for (int pile : catalog.piles()) {
      System.arraycopy(cells, start(pile), laid, bounds[2 * pile], size(pile));
      laid[2 * pile] = (char) bounds[2 * pile];
    }
    cells = laid;

    capacity = cards;
  }
}

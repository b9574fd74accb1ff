package quint.engine.internal;

import java.util.Arrays;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Refusal;
import quint.engine.Zone;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/**
 * How a table is stored, and all the ways to read it. Only {@link TableState} writes it.
 *
 * <p>Speed costs clarity here. A search copies a table for every move that it weighs, so all of it
 * is one array of shorts: where each pile starts, then every card's number in table order, then a
 * few fields for each card. A card keeps its number while it is in the game, which lets a paused
 * sequence refer to it. Numbers never appear in events or views.
 */
public abstract sealed class CardStorage implements ReadOnlyTable permits TableState {

  private static final int ORDER = PileId.COUNT + 1;
  private static final int KIND = 0;
  private static final int VALUE = 1;
  private static final int PILE = 2;
  private static final int SEEN_BY = 3;
  private static final int HOST = 4;
  private static final int FIELDS = HOST + 1;

  final Catalog catalog;
  private short[] cells;
  private int fields;
  private int numbered;
  private int shifts;

  CardStorage(Catalog catalog, int capacity) {
    this.catalog = catalog;
    fields = ORDER + capacity;
    cells = new short[fields + capacity * FIELDS];
    Arrays.fill(cells, 0, ORDER, (short) ORDER);
  }

  CardStorage(CardStorage other) {
    catalog = other.catalog;
    cells = other.cells.clone();
    fields = other.fields;
    numbered = other.numbered;
  }

  @Override
  public final Catalog catalog() {
    return catalog;
  }

  @Override
  public final int size(int pile) {
    return cells[pile + 1] - cells[pile];
  }

  @Override
  public final int card(int pile, int index) {
    return cells[cells[pile] + index];
  }

  /** Writes a pile's cards into an array, each with an amount added. */
  final void copyCards(int pile, int[] into, int from, int added) {
    short[] cells = this.cells;
    for (int at = cells[pile], end = cells[pile + 1], to = from; at < end; at++) {
      into[to++] = cells[at] + added;
    }
  }

  @Override
  public final int kind(int card) {
    return cells[fields + card * FIELDS + KIND];
  }

  @Override
  public final int value(int card) {
    return cells[fields + card * FIELDS + VALUE];
  }

  @Override
  public final int pile(int card) {
    return cells[fields + card * FIELDS + PILE];
  }

  @Override
  public final int host(int card) {
    return cells[fields + card * FIELDS + HOST];
  }

  @Override
  public final boolean hasMarkers() {
    return size(PileId.markers(0)) + size(PileId.markers(1)) > 0;
  }

  @Override
  public final boolean isKnown(int card, int player) {
    return (seenBy(card) >> player & 1) != 0;
  }

  @Override
  public final int index(int card) {
    int start = cells[pile(card)];
    int at = start;
    while (cells[at] != card) {
      at++;
    }
    return at - start;
  }

  @Override
  public final Place place(int pile, int index) {
    return Catalog.place(
        pile, PileId.part(pile) == PileId.MARKERS ? size(pile - 1) + index : index);
  }

  /** The card at a place, or a {@link Refusal}. */
  public final int cardAt(Place place) {
    int pile = PileId.of(place.player(), place.zone());
    int end = cells[pile + (place.zone() == Zone.BOARD ? 2 : 1)];
    if (place.index() < 0 || place.index() >= end - cells[pile]) {
      throw new Refusal("there is no card in " + place);
    }
    return card(pile, place.index());
  }

  public final Card describe(int card) {
    int shown = seenBy(card) & ~catalog.viewers(pile(card));
    return new Card(
        catalog.kind(kind(card)),
        value(card),
        Audience.of((shown & 1) != 0, (shown & 2) != 0),
        host(card) == NONE ? null : place(host(card)));
  }

  /** A hash of the cards by their numbers, so only comparable among copies of one game. */
  public final long fingerprint() {
    long hash = 0;
    for (int at = 0; at < cells[PileId.COUNT]; at++) {
      hash = Hashes.stir(hash, cells[at]);
      if (at >= ORDER) {
        int card = cells[at];
        hash += (long) kind(card) << 40 ^ (long) seenBy(card) << 36 ^ (value(card) & 0xFFFFL) << 20;
      }
    }
    return hash;
  }

  final int seenBy(int card) {
    return cells[fields + card * FIELDS + SEEN_BY];
  }

  /** One more than the highest card number that has been used. */
  final int numbered() {
    return numbered;
  }

  /** Changes whenever the order of the cards may have. */
  final int shifts() {
    return shifts;
  }

  final void restoreCells(CardStorage other) {
    shifts++;
    if (cells.length == other.cells.length) {
      System.arraycopy(other.cells, 0, cells, 0, cells.length);
    } else {
      cells = other.cells.clone();
    }
    fields = other.fields;
    numbered = other.numbered;
  }

  final void setFace(int card, int kind, int value) {
    cells[fields + card * FIELDS + KIND] = (short) kind;
    setValue(card, value);
  }

  final void setValue(int card, int value) {
    cells[fields + card * FIELDS + VALUE] = (short) value;
  }

  final void setSeenBy(int card, int audience) {
    cells[fields + card * FIELDS + SEEN_BY] = (short) audience;
  }

  final void setHost(int card, int host) {
    cells[fields + card * FIELDS + HOST] = (short) host;
  }

  /**
   * Fills this empty table with another's cards, numbered in table order. Those that the viewer
   * doesn't know get no face.
   *
   * @param numbers receives each card's new number
   */
  final void mirror(CardStorage other, int viewer, int[] numbers) {
    System.arraycopy(other.cells, 0, cells, 0, ORDER);
    numbered = cells[PileId.COUNT] - ORDER;
    for (int copy = 0; copy < numbered; copy++) {
      int card = other.cells[ORDER + copy];
      int from = other.fields + card * FIELDS;
      int to = fields + copy * FIELDS;
      int known = other.cells[from + SEEN_BY] >> viewer & 1;
      numbers[card] = copy;
      cells[ORDER + copy] = (short) copy;
      cells[to + KIND] = (short) (other.cells[from + KIND] * known);
      cells[to + VALUE] = (short) (other.cells[from + VALUE] * known);
      cells[to + PILE] = other.cells[from + PILE];
      cells[to + SEEN_BY] = other.cells[from + SEEN_BY];
      cells[to + HOST] = other.cells[from + HOST];
    }
    for (int copy = 0; hasMarkers() && copy < numbered; copy++) {
      setHost(copy, host(copy) == NONE ? NONE : numbers[host(copy)]);
    }
  }

  /** Numbers a new card, which is outside the game until it is shifted in. */
  final int number() {
    int capacity = fields - ORDER;
    if (numbered == capacity) {
      int larger = capacity + 1 + capacity / 8;
      short[] grown = Arrays.copyOf(cells, ORDER + larger + larger * FIELDS);
      System.arraycopy(cells, fields, grown, ORDER + larger, capacity * FIELDS);
      cells = grown;
      fields = ORDER + larger;
    }
    cells[fields + numbered * FIELDS + PILE] = PileId.OUTSIDE;
    return numbered++;
  }

  /** Moves a card. The cards outside the game count as a last pile, in no order. */
  final void shift(int card, int fromIndex, int to, int toIndex) {
    short[] cells = this.cells;
    shifts++;
    int from = pile(card);
    int source = cells[from] + fromIndex;
    for (int pile = from; pile < to; pile++) {
      cells[pile + 1]--;
    }
    for (int pile = to; pile < from; pile++) {
      cells[pile + 1]++;
    }
    int target = cells[to] + toIndex;
    if (source < target) {
      System.arraycopy(cells, source + 1, cells, source, target - source);
    } else if (target < source) {
      System.arraycopy(cells, target, cells, target + 1, source - target);
    }
    cells[target] = (short) card;
    cells[fields + card * FIELDS + PILE] = (short) to;
  }
}

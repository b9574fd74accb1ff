package quint.engine.internal;

import java.util.Arrays;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Refusal;
import quint.engine.Zone;

/**
 * How a table is stored, and all the ways to read it. Only {@link Piles} writes it.
 *
 * <p>Speed costs clarity here. A search copies a table for every move that it weighs, so all of it
 * is one array of shorts: where each segment starts, then every card's number in table order, then
 * a few fields for each card. A card keeps its number while it is in the game, which lets a paused
 * sequence refer to it. Numbers never appear in events or views.
 */
public abstract sealed class Cells permits Piles {
  /** Stands for no card. */
  public static final int NONE = -1;

  /** The most cards that a game may hold at once. */
  public static final int MAX_CARDS = 30_000;

  private static final int ORDER = Segment.COUNT + 1;
  private static final int KIND = 0;
  private static final int VALUE = 1;
  private static final int SEGMENT = 2;
  private static final int SEEN_BY = 3;
  private static final int HOST = 4;
  private static final int FIELDS = HOST + 1;

  final Catalog catalog;
  private short[] cells;
  private int fields;
  private int numbered;
  private int shifts;

  Cells(Catalog catalog, int capacity) {
    this.catalog = catalog;
    fields = ORDER + capacity;
    cells = new short[fields + capacity * FIELDS];
    Arrays.fill(cells, 0, ORDER, (short) ORDER);
  }

  Cells(Cells other) {
    catalog = other.catalog;
    cells = other.cells.clone();
    fields = other.fields;
    numbered = other.numbered;
  }

  public final Catalog catalog() {
    return catalog;
  }

  public final int size(int segment) {
    return cells[segment + 1] - cells[segment];
  }

  /** The number of the card at an index of a segment. */
  public final int card(int segment, int index) {
    return cells[cells[segment] + index];
  }

  /** Writes a segment's cards into an array, each with an amount added. */
  final void copyCards(int segment, int[] into, int from, int added) {
    short[] cells = this.cells;
    for (int at = cells[segment], end = cells[segment + 1], to = from; at < end; at++) {
      into[to++] = cells[at] + added;
    }
  }

  public final int kind(int card) {
    return cells[fields + card * FIELDS + KIND];
  }

  /** The card's own value, without the bonuses of {@link Run#value}. */
  public final int value(int card) {
    return cells[fields + card * FIELDS + VALUE];
  }

  public final int segment(int card) {
    return cells[fields + card * FIELDS + SEGMENT];
  }

  /** The card that a marker is attached to, or {@link #NONE}. */
  public final int host(int card) {
    return cells[fields + card * FIELDS + HOST];
  }

  public final boolean hasMarkers() {
    return size(Segment.markers(0)) + size(Segment.markers(1)) > 0;
  }

  public final boolean isKnown(int card, int player) {
    return (seenBy(card) >> player & 1) != 0;
  }

  /** The card's index in its segment. It must be in the game. */
  public final int index(int card) {
    int start = cells[segment(card)];
    int at = start;
    while (cells[at] != card) {
      at++;
    }
    return at - start;
  }

  public final Place place(int card) {
    return place(segment(card), index(card));
  }

  /** The public name of an index of a segment, in which markers follow the board's row. */
  public final Place place(int segment, int index) {
    return Catalog.place(
        segment, Segment.part(segment) == Segment.MARKERS ? size(segment - 1) + index : index);
  }

  /** The card at a place, or a {@link Refusal}. */
  public final int cardAt(Place place) {
    int segment = Segment.of(place.player(), place.zone());
    int end = cells[segment + (place.zone() == Zone.BOARD ? 2 : 1)];
    if (place.index() < 0 || place.index() >= end - cells[segment]) {
      throw new Refusal("there is no card in " + place);
    }
    return card(segment, place.index());
  }

  public final Card describe(int card) {
    int shown = seenBy(card) & ~catalog.viewers(segment(card));
    return new Card(
        catalog.kind(kind(card)),
        value(card),
        Audience.of((shown & 1) != 0, (shown & 2) != 0),
        host(card) == NONE ? null : place(host(card)));
  }

  /** A hash of the cards by their numbers, so only comparable among copies of one game. */
  public final long fingerprint() {
    long hash = 0;
    for (int at = 0; at < cells[Segment.COUNT]; at++) {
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

  final void restoreCells(Cells other) {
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
  final void mirror(Cells other, int viewer, int[] numbers) {
    System.arraycopy(other.cells, 0, cells, 0, ORDER);
    numbered = cells[Segment.COUNT] - ORDER;
    for (int copy = 0; copy < numbered; copy++) {
      int card = other.cells[ORDER + copy];
      int from = other.fields + card * FIELDS;
      int to = fields + copy * FIELDS;
      int known = other.cells[from + SEEN_BY] >> viewer & 1;
      numbers[card] = copy;
      cells[ORDER + copy] = (short) copy;
      cells[to + KIND] = (short) (other.cells[from + KIND] * known);
      cells[to + VALUE] = (short) (other.cells[from + VALUE] * known);
      cells[to + SEGMENT] = other.cells[from + SEGMENT];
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
    cells[fields + numbered * FIELDS + SEGMENT] = Segment.OUTSIDE;
    return numbered++;
  }

  /** Moves a card. The cards outside the game count as a last segment, in no order. */
  final void shift(int card, int fromIndex, int to, int toIndex) {
    short[] cells = this.cells;
    shifts++;
    int from = segment(card);
    int source = cells[from] + fromIndex;
    for (int segment = from; segment < to; segment++) {
      cells[segment + 1]--;
    }
    for (int segment = to; segment < from; segment++) {
      cells[segment + 1]++;
    }
    int target = cells[to] + toIndex;
    if (source < target) {
      System.arraycopy(cells, source + 1, cells, source, target - source);
    } else if (target < source) {
      System.arraycopy(cells, target, cells, target + 1, source - target);
    }
    cells[target] = (short) card;
    cells[fields + card * FIELDS + SEGMENT] = (short) to;
  }
}

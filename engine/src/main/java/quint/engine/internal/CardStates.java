package quint.engine.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import quint.engine.internal.program.CardLink;

/**
 * The changed numbers of cards, and the links between cards. Few cards have any, so they are one
 * sorted list for the whole table, which its copies share. Immutable.
 */
final class CardStates {
  static final CardStates NONE = new CardStates(new long[0]);

  /** The keys below this are the {@link CardLink}s, whose value is the other card. */
  private static final int FIRST_NUMBER = CardLink.values().length;

  /** Each has a card, a key and a value, of 16 bits each. */
  private final long[] entries;

  /** Decides whether a viewer gets to see a card's number. */
  interface Sight {
    boolean sees(int card, int index);
  }

  private CardStates(long[] entries) {
    this.entries = entries;
  }

  private static CardStates of(long[] entries) {
    return entries.length == 0 ? NONE : new CardStates(entries);
  }

  private static long entry(int card, int key, int value) {
    return (long) card << 32 | (long) key << 16 | (char) value;
  }

  private static int card(long entry) {
    return (int) (entry >>> 32);
  }

  private static int key(long entry) {
    return (char) (entry >>> 16);
  }

  private static int value(long entry) {
    return (short) entry;
  }

  private static boolean isLink(long entry) {
    return key(entry) < FIRST_NUMBER;
  }

  private static boolean concerns(long entry, int card) {
    return card(entry) == card || (isLink(entry) && value(entry) == card);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isEmpty() {
    return this == NONE;
  }

  boolean concerns(int card) {
    for (long entry : entries) {
      if (concerns(entry, card)) {
        return true;
      }
    }
    return false;
  }

  int number(int card, int index, int printed) {
    int at = first(card, FIRST_NUMBER + index);
    return has(at, card, FIRST_NUMBER + index) ? value(entries[at]) : printed;
  }

  /** Where the entries of a card and a key begin, or would. */
  private int first(int card, int key) {
    int found = Arrays.binarySearch(entries, entry(card, key, 0));
    return found < 0 ? -found - 1 : found;
  }

  private boolean has(int at, int card, int key) {
    return at < entries.length && card(entries[at]) == card && key(entries[at]) == key;
  }

  /** By index, the numbers of a card that have been changed. */
  Map<Integer, Integer> numbers(int card) {
    Map<Integer, Integer> numbers = new HashMap<>();
    for (int at = first(card, FIRST_NUMBER);
        at < entries.length && card(entries[at]) == card;
        at++) {
      numbers.put(key(entries[at]) - FIRST_NUMBER, value(entries[at]));
    }
    return numbers;
  }

  void forEachNumber(CardStorage.NumberVisitor visitor) {
    for (long entry : entries) {
      if (!isLink(entry)) {
        visitor.visit(card(entry), key(entry) - FIRST_NUMBER, value(entry));
      }
    }
  }

  /** The cards to which one has a link, in no particular order. */
  int[] linked(int card, CardLink link) {
    int first = first(card, link.ordinal());
    int[] others = new int[first(card, link.ordinal() + 1) - first];
    Arrays.setAll(others, at -> value(entries[first + at]));
    return others;
  }

  /** The cards that have a link to one. */
  int[] linking(int card, CardLink link) {
    return Arrays.stream(entries)
        .filter(entry -> key(entry) == link.ordinal() && value(entry) == card)
        .mapToInt(CardStates::card)
        .toArray();
  }

  CardStates withNumber(int card, int index, int value, int printed) {
    int at = first(card, FIRST_NUMBER + index);
    CardStates others =
        has(at, card, FIRST_NUMBER + index) ? without(entry -> entry == entries[at]) : this;
    return value == printed ? others : others.with(entry(card, FIRST_NUMBER + index, value));
  }

  CardStates withLink(int card, CardLink link, int other, boolean linked) {
    long changed = entry(card, link.ordinal(), other);
    return linked ? with(changed) : without(entry -> entry == changed);
  }

  /** Without a card's links in both directions, and if {@code numbers}, without its numbers. */
  CardStates forgetting(int card, boolean numbers) {
    return concerns(card)
        ? without(entry -> concerns(entry, card) && (numbers || isLink(entry)))
        : this;
  }

  /** Only the links to and from a card. */
  CardStates linksOf(int card) {
    return without(entry -> !isLink(entry) || !concerns(entry, card));
  }

  CardStates renumbered(IntUnaryOperator renumber, Sight sight) {
    return isEmpty()
        ? this
        : of(
            Arrays.stream(entries)
                .filter(
                    entry -> isLink(entry) || sight.sees(card(entry), key(entry) - FIRST_NUMBER))
                .map(
                    entry ->
                        entry(
                            renumber.applyAsInt(card(entry)),
                            key(entry),
                            isLink(entry) ? renumber.applyAsInt(value(entry)) : value(entry)))
                .sorted()
                .toArray());
  }

  long stirredInto(long before) {
    long hash = before;
    for (long entry : entries) {
      hash = Hashes.stir(hash, entry + 1);
    }
    return hash;
  }

  private CardStates with(long entry) {
    long[] more = Arrays.copyOf(entries, entries.length + 1);
    more[entries.length] = entry;
    Arrays.sort(more);
    return new CardStates(more);
  }

  private CardStates without(LongPredicate dropped) {
    long[] kept = new long[entries.length];
    int count = 0;
    for (long entry : entries) {
      if (!dropped.test(entry)) {
        kept[count++] = entry;
      }
    }
    return of(Arrays.copyOf(kept, count));
  }
}

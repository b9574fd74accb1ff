package quint.engine.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * The cards that a viewer has not located, and where each may be, in an order that tells nothing
 * more. It deals them at random in any way that fits the viewer's {@link Deductions}.
 */
public final class UnseenCards implements Dealer {
  /** How much likelier a card is to be with a player who is short of their own copies of it. */
  private static final int OWN_CARD_ODDS = 64;

  /** For each back in table order, its group. Groups are numbered as they first come up. */
  private final int[] backs;

  private final int[] groupSizes;
  private final int[] groupHolders;

  /** The distinct sets of groups, the one with the fewest backs first. */
  private final long[] sets;

  /** Each card, as the index of its set in the high half and its kind in the low. Sorted. */
  private final int[] cards;

  public UnseenCards(TableState table, int viewer) {
    Deductions deductions = table.deductions(viewer);
    int[] unknown = unknown(table, viewer);
    int[] renumbered = new int[Long.SIZE];
    int[] sizes = new int[Long.SIZE];
    int[] holders = new int[Long.SIZE];
    int groups = 0;
    backs = new int[unknown.length];
    for (int at = 0; at < unknown.length; at++) {
      int group = deductions.group(unknown[at]);
      if (renumbered[group] == 0) {
        holders[groups] = PileId.holder(table.pile(unknown[at]));
        renumbered[group] = ++groups;
      }
      backs[at] = renumbered[group] - 1;
      sizes[backs[at]]++;
    }
    groupSizes = Arrays.copyOf(sizes, groups);
    groupHolders = Arrays.copyOf(holders, groups);
    long[] own = new long[unknown.length];
    for (int at = 0; at < unknown.length; at++) {
      for (long bits = deductions.mayBeIn(unknown[at]); bits != 0; bits &= bits - 1) {
        int group = renumbered[Long.numberOfTrailingZeros(bits)];
        own[at] |= group == 0 ? 0 : 1L << group - 1;
      }
    }
    sets = distinct(own);
    cards = new int[unknown.length];
    for (int at = 0; at < cards.length; at++) {
      cards[at] = indexOf(own[at], sets, sets.length) << Short.SIZE | table.kind(unknown[at]);
    }
    Arrays.sort(cards);
  }

  /** The kinds of the cards that a viewer knows or can deduce to be in a pile, in rising order. */
  public static IntStream surelyIn(TableState table, int viewer, int pile) {
    Deductions deductions = table.deductions(viewer);
    int[] unknown = unknown(table, viewer);
    long elsewhere =
        Arrays.stream(unknown)
            .filter(card -> table.pile(card) != pile)
            .mapToLong(card -> 1L << deductions.group(card))
            .reduce(0, (a, b) -> a | b);
    IntStream known =
        IntStream.range(0, table.size(pile))
            .map(index -> table.card(pile, index))
            .filter(card -> table.isKnown(card, viewer));
    IntStream deduced =
        Arrays.stream(unknown).filter(card -> (deductions.mayBeIn(card) & elsewhere) == 0);
    return IntStream.concat(known, deduced).map(table::kind).sorted();
  }

  /** An insertion sort, since there are seldom more than three. */
  private long[] distinct(long[] all) {
    long[] sorted = new long[all.length];
    int count = 0;
    for (long set : all) {
      if (indexOf(set, sorted, count) == count) {
        int at = count++;
        for (; at > 0 && comesBefore(set, sorted[at - 1]); at--) {
          sorted[at] = sorted[at - 1];
        }
        sorted[at] = set;
      }
    }
    return Arrays.copyOf(sorted, count);
  }

  private boolean comesBefore(long set, long other) {
    int more = backsIn(set) - backsIn(other);
    return more == 0 ? set < other : more < 0;
  }

  private static int indexOf(long set, long[] sets, int count) {
    int at = 0;
    while (at < count && sets[at] != set) {
      at++;
    }
    return at;
  }

  private static int[] unknown(TableState table, int viewer) {
    int[] found = new int[table.numbered()];
    int count = 0;
    for (int pile : table.catalog.piles()) {
      for (int index = 0; index < table.size(pile); index++) {
        found[count] = table.card(pile, index);
        count += table.isKnown(found[count], viewer) ? 0 : 1;
        if (count == found.length) {
          return found;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  private int backsIn(long set) {
    int count = 0;
    for (long bits = set; bits != 0; bits &= bits - 1) {
      count += groupSizes[Long.numberOfTrailingZeros(bits)];
    }
    return count;
  }

  @Override
  public void deal(TableState hidden, Dice dice) {
    int[][] lots = new Sharing(hidden, dice).lots();
    int[] dealt = new int[lots.length];
    for (int card = 0, at = 0; at < backs.length; card++) {
      if (hidden.kind(card) == Catalog.HIDDEN) {
        int[] lot = lots[backs[at]];
        int next = dealt[backs[at++]]++;
        int taken = next + dice.below(lot.length - next);
        int kind = (char) lot[taken];
        lot[taken] = lot[next];
        hidden.setFace(card, kind, hidden.catalog.printedValue(kind));
      }
    }
  }

  /** Shares the cards out among the groups, those with the least choice first. */
  private final class Sharing {
    private final TableState table;
    private final Dice dice;
    private final int[][] lots = new int[groupSizes.length][];
    private final int[] room = groupSizes.clone();

    /** By kind and holder, the copies that the holder has so far. */
    private final int[] held;

    Sharing(TableState table, Dice dice) {
      this.table = table;
      this.dice = dice;
      Arrays.setAll(lots, group -> new int[groupSizes[group]]);
      held = new int[PileId.of(0, table.catalog.size())];
      for (int card = 0; card < table.numbered(); card++) {
        held[PileId.of(PileId.holder(table.pile(card)), table.kind(card))]++;
      }
    }

    int[][] lots() {
      int[] waiting = cards.clone();
      for (int at = 0, end = 0; at < waiting.length; at++) {
        while (end < waiting.length && waiting[end] >>> Short.SIZE == waiting[at] >>> Short.SIZE) {
          end++;
        }
        int taken = at + dice.below(end - at);
        int card = waiting[taken];
        waiting[taken] = waiting[at];
        place(card);
      }
      return lots;
    }

    private void place(int card) {
      long set = sets[card >>> Short.SIZE];
      int chosen = -1;
      int total = 0;
      for (long bits = set; bits != 0; bits &= bits - 1) {
        int group = Long.numberOfTrailingZeros(bits);
        int weight = room[group] * (isShort(group, (char) card) ? OWN_CARD_ODDS : 1);
        total += weight;
        if (weight > 0 && (weight == total || dice.below(total) < weight)) {
          chosen = group;
        }
      }
      if (chosen >= 0) {
        lots[chosen][--room[chosen]] = card;
        held[PileId.of(groupHolders[chosen], (char) card)]++;
      } else if (!makeRoom(card, new boolean[lots.length])) {
        throw new IllegalStateException("no deal fits what the viewer has seen");
      }
    }

    private boolean isShort(int group, int kind) {
      int holder = groupHolders[group];
      return holder != PileId.TABLE
          && held[PileId.of(holder, kind)] < table.catalog.startingCopies(holder, kind);
    }

    /** Places a card whose groups are full by moving another on, as in a bipartite matching. */
    private boolean makeRoom(int card, boolean[] tried) {
      for (long bits = sets[card >>> Short.SIZE]; bits != 0; bits &= bits - 1) {
        int group = Long.numberOfTrailingZeros(bits);
        if (room[group] > 0) {
          lots[group][--room[group]] = card;
          return true;
        } else if (!tried[group]) {
          tried[group] = true;
          int[] lot = lots[group];
          for (int first = dice.below(lot.length), each = 0; each < lot.length; each++) {
            int at = (first + each) % lot.length;
            if (makeRoom(lot[at], tried)) {
              lot[at] = card;
              return true;
            }
          }
        }
      }
      return false;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof UnseenCards that
        && Arrays.equals(backs, that.backs)
        && Arrays.equals(sets, that.sets)
        && Arrays.equals(cards, that.cards);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cards);
  }
}

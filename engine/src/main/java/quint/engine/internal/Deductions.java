package quint.engine.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * What one player can work out about the cards that they don't know, from what they saw happen.
 * Immutable.
 *
 * <p>The backs that they see are in groups: those that were last mixed together. And each card that
 * they have not located has the set of groups that it may be in. A card that is mixed, known or
 * not, may from then on be in the new group too. So a card that openly went into a deck stays in
 * that deck through its shuffle, and is not imagined in a hand that was drawn before.
 */
final class Deductions {
  private static final byte LOCATED = -1;

  // All by card number. A back shares one with the card under it, but that is never used.
  private final byte[] groups;
  private final long[] mayBeIn;
  private final char[] kinds;

  private Deductions(byte[] groups, long[] mayBeIn, char[] kinds) {
    this.groups = groups;
    this.mayBeIn = mayBeIn;
    this.kinds = kinds;
  }

  /**
   * For a table that was laid out. Any hidden card may be anywhere, except before set-up, when the
   * pack says what each pile holds.
   */
  static Deductions withoutHistory(KnownCards table, int player) {
    int count = table.numbered();
    Deductions none = new Deductions(new byte[count], new long[count], new char[count]);
    Arrays.fill(none.groups, LOCATED);
    boolean unpacked = isUnpacked(table);
    int group = 0;
    for (int pile : table.catalog.piles()) {
      boolean hides = false;
      for (int index = 0; index < table.size(pile); index++) {
        int card = table.card(pile, index);
        if (!table.isKnown(card, player)) {
          none.groups[card] = (byte) (unpacked ? group : PileId.holder(pile));
          none.mayBeIn[card] = unpacked ? 1L << group : (2L << PileId.TABLE) - 1;
          none.kinds[card] = (char) table.kind(card);
          hides = true;
        }
      }
      group = Math.min(group + (hides ? 1 : 0), Long.SIZE - 1);
    }
    return none;
  }

  private static boolean isUnpacked(KnownCards table) {
    Catalog catalog = table.catalog;
    if (table.turn() > 0) {
      return false;
    }
    Map<List<Object>, Integer> missing = new HashMap<>();
    for (int kind = 0; kind < catalog.size(); kind++) {
      for (Pile pile : catalog.starts(kind)) {
        missing.put(List.of(kind, pile), catalog.kind(kind).copies());
      }
      for (PlayerId player : PlayerId.first(catalog.players())) {
        missing.merge(
            List.of(kind, Pile.of(player, Zone.DECK)),
            catalog.inDeck(player.ordinal(), kind),
            Integer::sum);
      }
    }
    for (int card = 0; card < table.numbered(); card++) {
      if (table.pile(card) != PileId.OUTSIDE) {
        missing.merge(List.of(table.kind(card), catalog.name(table.pile(card))), -1, Integer::sum);
      }
    }
    return missing.values().stream().allMatch(count -> count == 0);
  }

  /** The group of a back that the player can't see through. */
  int group(int card) {
    return groups[card];
  }

  /** A bit for each group in which a card may be. */
  long mayBeIn(int card) {
    return mayBeIn[card];
  }

  /** These deductions after the table's latest mixing, and all that the player has seen since. */
  Deductions updated(KnownCards table, int player) {
    int count = table.numbered();
    Deductions next =
        new Deductions(
            Arrays.copyOf(groups, count),
            Arrays.copyOf(mayBeIn, count),
            Arrays.copyOf(kinds, count));
    Arrays.fill(next.groups, groups.length, count, LOCATED);
    next.mix(table);
    next.locate(table, player);
    return next;
  }

  /** Notes that a pile has no card of some kinds. Only for deductions that have just been made. */
  void ruleOut(BitSet lacking, int pile, KnownCards table) {
    if (lacking.isEmpty()) {
      return;
    }
    long inside = 0;
    long outside = 0;
    for (int card = 0; card < groups.length; card++) {
      long group = groups[card] == LOCATED ? 0 : 1L << groups[card];
      inside |= table.pile(card) == pile ? group : 0;
      outside |= table.pile(card) == pile ? 0 : group;
    }
    for (long shared = inside & outside;
        shared != 0 && ~(inside | outside) != 0;
        shared &= shared - 1) {
      int own = Long.numberOfTrailingZeros(~(inside | outside));
      split(Long.numberOfTrailingZeros(shared), own, pile, table);
      inside |= 1L << own;
    }
    for (int card = 0; card < groups.length; card++) {
      mayBeIn[card] &= lacking.get(kinds[card]) ? ~(inside & ~outside) : -1L;
    }
  }

  /** Gives those backs of a group that lie in a pile a group of their own. */
  private void split(int group, int own, int pile, KnownCards table) {
    for (int card = 0; card < groups.length; card++) {
      mayBeIn[card] = mayBeIn[card] & ~(1L << own) | (mayBeIn[card] >> group & 1) << own;
      if (groups[card] == group && table.pile(card) == pile) {
        groups[card] = (byte) own;
      }
    }
  }

  private void mix(KnownCards table) {
    long joined = 0;
    long others = 0;
    for (int card = 0; card < groups.length; card++) {
      long group = groups[card] == LOCATED ? 0 : 1L << groups[card];
      if ((table.flags(card) & CardFlags.MIXED) != 0) {
        joined |= group;
      } else {
        others |= group;
      }
    }
    // With every group in use, the last takes in the new one. That forgets a little, and is rare.
    int mixed = Math.min(Long.numberOfTrailingZeros(~others), Long.SIZE - 1);
    for (int card = 0; card < groups.length; card++) {
      boolean isMixed = (table.flags(card) & CardFlags.MIXED) != 0;
      if (groups[card] != LOCATED) {
        mayBeIn[card] = mayBeIn[card] & others | ((mayBeIn[card] & joined) == 0 ? 0 : 1L << mixed);
      } else if (isMixed) {
        mayBeIn[card] = 1L << mixed;
        kinds[card] = (char) table.kind(card);
      }
      if (isMixed) {
        groups[card] = (byte) mixed;
      }
    }
  }

  /** Takes out the cards that have been seen. */
  private void locate(KnownCards table, int player) {
    if (anyMayBeInSeveralGroups()) {
      locateAmongAlike(table, player);
      return;
    }
    for (int card = 0; card < groups.length; card++) {
      if (table.isKnown(card, player)) {
        groups[card] = LOCATED;
        mayBeIn[card] = 0;
      }
    }
  }

  private boolean anyMayBeInSeveralGroups() {
    long further = 0;
    for (long set : mayBeIn) {
      further |= set & set - 1;
    }
    return further != 0;
  }

  /**
   * The player can't tell which of several alike a seen card was, so each of those may now be
   * wherever any of them could.
   */
  private void locateAmongAlike(KnownCards table, int player) {
    long[] seen = new long[groups.length];
    int count = 0;
    for (int card = 0; card < groups.length; card++) {
      if (groups[card] != LOCATED && table.isKnown(card, player)) {
        seen[count++] = (long) kinds[card] << 40 | (long) groups[card] << 32 | card;
      }
    }
    // In an order that depends on nothing hidden.
    Arrays.sort(seen, 0, count);
    int[] firstOfKind = new int[table.catalog.size()];
    int[] nextOfKind = new int[groups.length];
    for (int card = 0; count > 0 && card < groups.length; card++) {
      if (groups[card] != LOCATED) {
        nextOfKind[card] = firstOfKind[kinds[card]];
        firstOfKind[kinds[card]] = card + 1;
      }
    }
    for (int at = 0; at < count; at++) {
      int card = (int) seen[at];
      if (at == 0 || seen[at] >>> 32 != seen[at - 1] >>> 32) {
        share(firstOfKind[kinds[card]], nextOfKind, 1L << groups[card]);
      }
      groups[card] = LOCATED;
      mayBeIn[card] = 0;
    }
  }

  /** Pools the possibilities of those in a linked list of cards that may be in a group. */
  private void share(int first, int[] next, long group) {
    long pooled = 0;
    for (int link = first; link > 0; link = next[link - 1]) {
      pooled |= (mayBeIn[link - 1] & group) == 0 ? 0 : mayBeIn[link - 1];
    }
    for (int link = first; link > 0; link = next[link - 1]) {
      mayBeIn[link - 1] |= (mayBeIn[link - 1] & group) == 0 ? 0 : pooled;
    }
  }
}

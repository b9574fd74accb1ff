package quint.engine.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Player;

/**
 * The kinds of the cards that a viewer has not seen, sorted so that nothing tells where they are.
 * Gained cards are counted for each holder, since everyone saw who gained them.
 */
public final class Unseen {
  private final int viewer;
  private final int[] shared;
  private final int[][] gained = new int[2][];

  public Unseen(Piles piles, Player viewer) {
    this.viewer = viewer.ordinal();
    int[] pool = new int[piles.numbered()];
    int pooled = 0;
    for (int player = 0; player < 2; player++) {
      int[] own = new int[pool.length];
      int owned = 0;
      for (int card : unknownCards(piles, player)) {
        if (piles.catalog.kind(piles.kind(card)).isGained()) {
          own[owned++] = piles.kind(card);
        } else {
          pool[pooled++] = piles.kind(card);
        }
      }
      gained[player] = sorted(own, owned);
    }
    shared = sorted(pool, pooled);
  }

  /**
   * Gives a face to every hidden card of the viewer's table. Each player gets their own missing
   * copies while those last, then any that remain.
   */
  public void deal(Piles piles, Dice dice) {
    int[] missing = missingCopies(piles);
    int[][] places = {unknownCards(piles, 0), unknownCards(piles, 1)};
    int[][] lots = {
      Arrays.copyOf(gained[0], places[0].length), Arrays.copyOf(gained[1], places[1].length)
    };
    int[] dealt = {gained[0].length, gained[1].length};
    int[] pool = shared.clone();
    shuffle(pool, dice);
    int spare = 0;
    for (int kind : pool) {
      int player = dice.below(2);
      if (missing[2 * kind + player] <= 0 || dealt[player] == lots[player].length) {
        player ^= 1;
      }
      if (missing[2 * kind + player] > 0 && dealt[player] < lots[player].length) {
        missing[2 * kind + player]--;
        lots[player][dealt[player]++] = kind;
      } else {
        pool[spare++] = kind;
      }
    }
    for (int player = 0; player < 2; player++) {
      while (dealt[player] < lots[player].length) {
        lots[player][dealt[player]++] = pool[--spare];
      }
      shuffle(lots[player], dice);
      for (int at = 0; at < lots[player].length; at++) {
        int kind = lots[player][at];
        piles.setFace(places[player][at], kind, piles.catalog.kind(kind).value());
      }
    }
  }

  /** At {@code 2 * kind + player}: the player's starting copies less those known to be theirs. */
  private int[] missingCopies(Piles piles) {
    int[] missing = new int[2 * piles.catalog.size()];
    for (int kind : shared) {
      Arrays.fill(missing, 2 * kind, 2 * kind + 2, piles.catalog.kind(kind).copies());
    }
    for (int card = 0; card < piles.numbered(); card++) {
      if (piles.segment(card) != Segment.OUTSIDE) {
        missing[2 * piles.kind(card) + Segment.player(piles.segment(card))]--;
      }
    }
    return missing;
  }

  private int[] unknownCards(Piles piles, int holder) {
    int[] cards = new int[piles.numbered()];
    int count = 0;
    for (int part = 0; part < Segment.PER_PLAYER; part++) {
      int segment = Segment.of(holder, part);
      for (int index = 0; index < piles.size(segment); index++) {
        if (!piles.isKnown(piles.card(segment, index), viewer)) {
          cards[count++] = piles.card(segment, index);
        }
      }
    }
    return Arrays.copyOf(cards, count);
  }

  private static int[] sorted(int[] kinds, int count) {
    int[] sorted = Arrays.copyOf(kinds, count);
    Arrays.sort(sorted);
    return sorted;
  }

  private static void shuffle(int[] kinds, Dice dice) {
    for (int at = kinds.length - 1; at > 0; at--) {
      int other = dice.below(at + 1);
      int kind = kinds[at];
      kinds[at] = kinds[other];
      kinds[other] = kind;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Unseen that
        && Arrays.equals(shared, that.shared)
        && Arrays.deepEquals(gained, that.gained);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(shared);
  }
}

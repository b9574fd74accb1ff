package quint.ai.internal.judgement;

import java.util.ArrayList;
import java.util.List;
import quint.engine.internal.TableState;

/**
 * The shape of the viewer's hand: its suits' lengths, its pairs, and the cards that might make a
 * run.
 */
final class HandFeatures {
  /** So many suits and ranks are told apart. */
  private static final int MOST = Integer.SIZE;

  private final Suits suits;
  private final List<FeatureList.Scale> inSuit = new ArrayList<>();
  private final List<FeatureList.Scale> ofRank = new ArrayList<>();

  // By the lower rank of two cards in a suit.
  private final int[] neighbours = new int[MOST];
  private final int[] gaps = new int[MOST];

  HandFeatures(Suits suits, FeatureList list) {
    this.suits = suits;
    for (int index = 0; index < MOST; index++) {
      String rank = "rank " + (index + 1);
      inSuit.add(list.scale("my hand's cards of suit " + (index + 1), 0, 8));
      ofRank.add(list.scale("my hand's cards of " + rank, 0, 4));
      neighbours[index] =
          list.feature("my hand's neighbours from " + rank, list.feature("my hand's neighbours"));
      gaps[index] = list.feature("my hand's gaps from " + rank, list.feature("my hand's gaps"));
    }
  }

  void addTo(ActiveFeatures active, TableState table, int hand) {
    byte[] counts = new byte[2 * MOST];
    int[] ranksBySuit = new int[MOST];
    for (int index = 0; index < table.size(hand); index++) {
      int kind = table.kind(table.card(hand, index));
      if (suits.of(kind) >= 0 && suits.rankOf(kind) >= 0) {
        counts[suits.of(kind) % MOST]++;
        counts[MOST + suits.rankOf(kind) % MOST]++;
        ranksBySuit[suits.of(kind) % MOST] |= 1 << suits.rankOf(kind) % MOST;
      }
    }
    for (int index = 0; index < MOST; index++) {
      if (counts[index] > 0) {
        int ranks = ranksBySuit[index];
        active.add(inSuit.get(index).of(counts[index]));
        addEach(active, neighbours, ranks & ranks >>> 1);
        addEach(active, gaps, ranks & ranks >>> 2 & ~(ranks >>> 1));
      }
      if (counts[MOST + index] > 1) {
        active.add(ofRank.get(index).of(counts[MOST + index]));
      }
    }
  }

  private static void addEach(ActiveFeatures active, int[] byRank, int ranks) {
    for (int left = ranks; left != 0; left &= left - 1) {
      active.add(byRank[Integer.numberOfTrailingZeros(left)]);
    }
  }
}

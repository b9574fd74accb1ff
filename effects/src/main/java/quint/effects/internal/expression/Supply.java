package quint.effects.internal.expression;

import java.util.Arrays;
import quint.engine.CardKind;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/**
 * One card of each kind that can still be gained. The supply is not a fifth collection: it is what
 * the box holds less what is on the table, so a card that leaves the game goes back to it.
 */
public final class Supply implements Selection {
  private final int[] kinds;

  Supply(Glossary glossary) {
    kinds = glossary.kindsThat(kind -> kind.supply() > 0);
  }

  /** Whether a kind has a supply, and none of it is left. */
  public static boolean hasRunOut(Piles piles, int kind) {
    CardKind face = piles.catalog().kind(kind);
    return face.supply() > 0 && inGame(piles, new int[] {kind})[0] >= inTheBox(face);
  }

  @Override
  public void push(Run run) {
    int[] inGame = inGame(run.piles(), kinds);
    for (int pile = 0; pile < kinds.length; pile++) {
      if (inGame[pile] < inTheBox(run.piles().catalog().kind(kinds[pile]))) {
        run.pushCard(CardRefs.ofKind(kinds[pile]));
      }
    }
  }

  private static int inTheBox(CardKind kind) {
    return kind.supply() + 2 * kind.copies();
  }

  /** How many cards of each of these kinds, which are in order, are on the table. */
  private static int[] inGame(Piles piles, int[] kinds) {
    int[] counts = new int[kinds.length];
    for (int segment = 0; segment < Segment.COUNT; segment++) {
      for (int index = 0; index < piles.size(segment); index++) {
        int pile = Arrays.binarySearch(kinds, piles.kind(piles.card(segment, index)));
        if (pile >= 0) {
          counts[pile]++;
        }
      }
    }
    return counts;
  }
}

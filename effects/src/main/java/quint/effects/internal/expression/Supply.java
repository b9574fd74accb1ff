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
final class Supply implements Selection {
  private final int[] kinds;

  Supply(Glossary glossary) {
    kinds = glossary.kindsThat(kind -> kind.supply() > 0);
  }

  @Override
  public void push(Run run) {
    Piles piles = run.piles();
    int[] inGame = new int[kinds.length];
    for (int segment = 0; segment < Segment.COUNT; segment++) {
      for (int index = 0; index < piles.size(segment); index++) {
        int pile = Arrays.binarySearch(kinds, piles.kind(piles.card(segment, index)));
        if (pile >= 0) {
          inGame[pile]++;
        }
      }
    }
    for (int pile = 0; pile < kinds.length; pile++) {
      CardKind kind = piles.catalog().kind(kinds[pile]);
      if (inGame[pile] < kind.supply() + 2 * kind.copies()) {
        run.pushCard(CardRefs.ofKind(kinds[pile]));
      }
    }
  }
}

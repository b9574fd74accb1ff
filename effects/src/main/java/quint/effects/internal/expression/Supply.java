package quint.effects.internal.expression;

import java.util.Arrays;
import quint.engine.CardKind;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * One card of each kind that can still be gained. The supply is no pile: it is what the box holds
 * less what is on the table, so a card that leaves the game goes back to it.
 */
public final class Supply implements Selection {
  private final int[] kinds;

  Supply(SymbolTable symbols) {
    kinds = symbols.kindsThat(kind -> kind.supply() > 0);
  }

  /** Whether a kind has a supply, and none of it is left. */
  public static boolean hasRunOut(ReadOnlyTable table, int kind) {
    CardKind face = table.catalog().kind(kind);
    return face.supply() > 0 && inGame(table, new int[] {kind})[0] >= inTheBox(table, kind);
  }

  @Override
  public void push(StepContext game) {
    int[] inGame = inGame(game.table(), kinds);
    for (int pile = 0; pile < kinds.length; pile++) {
      if (inGame[pile] < inTheBox(game.table(), kinds[pile])) {
        game.pushCard(CardRefs.ofKind(kinds[pile]));
      }
    }
  }

  private static int inTheBox(ReadOnlyTable table, int kind) {
    return table.catalog().kind(kind).supply() + table.catalog().startingCopies(kind);
  }

  /** How many cards of each of these kinds, which are in order, are on the table. */
  private static int[] inGame(ReadOnlyTable table, int[] kinds) {
    int[] counts = new int[kinds.length];
    for (int pile : table.piles()) {
      for (int index = 0; index < table.size(pile); index++) {
        int at = Arrays.binarySearch(kinds, table.kind(table.card(pile, index)));
        if (at >= 0) {
          counts[at]++;
        }
      }
    }
    return counts;
  }
}

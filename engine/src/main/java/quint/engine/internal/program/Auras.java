package quint.engine.internal.program;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Adds up the bonuses that the cards on the boards, and the pack's rules, give a card. */
public final class Auras {
  private Auras() {}

  /**
   * The sum. A face-down card gives none.
   *
   * @param byKind what a card of each kind gives
   */
  public static long total(
      StepContext game, int card, IntFunction<@Nullable Aura> byKind, @Nullable Aura ofRules) {
    ReadOnlyTable table = game.table();
    int me = game.me();
    int self = game.self();
    long total = 0;
    for (int pile : table.boards()) {
      for (int index = 0; index < table.size(pile); index++) {
        int source = table.card(pile, index);
        Aura aura = byKind.apply(table.kind(source));
        if (aura != null && !table.isFaceDown(source)) {
          game.actAs(table.playerFor(pile), source);
          total += aura.bonus(game, card);
        }
      }
    }
    if (ofRules != null) {
      game.actAs(table.active(), ReadOnlyTable.NONE);
      total += ofRules.bonus(game, card);
    }
    game.actAs(me, self);
    return total;
  }
}

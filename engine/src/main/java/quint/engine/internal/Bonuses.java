package quint.engine.internal;

import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Auras;

/** Gives a card's value with the bonuses of the auras that are in play. */
final class Bonuses {
  private final Interpreter interpreter;
  private boolean adding;
  private boolean inPlay;
  private int checkedAt = -1;

  Bonuses(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** A card's value with its bonuses. An aura itself sees values without any. */
  int valueOf(int card) {
    TableState table = interpreter.table();
    if (checkedAt != table.shifts()) {
      checkedAt = table.shifts();
      inPlay = interpreter.program.code().rules().aura() != null || findAura();
    }
    long value = table.value(card);
    if (inPlay && !adding) {
      adding = true;
      value +=
          Auras.total(interpreter, card, this::aura, interpreter.program.code().rules().aura());
      adding = false;
    }
    CardKind.Range range = table.catalog.kind(table.kind(card)).range();
    return (int) Math.max(range.min(), Math.min(range.max(), value));
  }

  private @Nullable Aura aura(int kind) {
    return interpreter.program.script(kind).aura();
  }

  private boolean findAura() {
    TableState table = interpreter.table();
    for (int pile : table.boards()) {
      for (int index = 0; index < table.size(pile); index++) {
        if (aura(table.kind(table.card(pile, index))) != null) {
          return true;
        }
      }
    }
    return false;
  }
}

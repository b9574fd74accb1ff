package quint.engine.internal;

import quint.engine.CardKind;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.PileId;

/** Adds up what the auras on the boards give a card. */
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
    if (checkedAt != interpreter.table().shifts()) {
      checkedAt = interpreter.table().shifts();
      inPlay = findAura();
    }
    if (!inPlay || adding) {
      return interpreter.table().value(card);
    }
    adding = true;
    int value = addUp(card);
    adding = false;
    return value;
  }

  private boolean findAura() {
    TableState table = interpreter.table();
    for (int holder : table.catalog.holders()) {
      for (int part = PileId.BOARD; part <= PileId.MARKERS; part++) {
        int pile = PileId.of(holder, part);
        for (int index = 0; index < table.size(pile); index++) {
          if (interpreter.program.script(table.kind(table.card(pile, index))).aura() != null) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private int addUp(int card) {
    TableState table = interpreter.table();
    int me = interpreter.me();
    int self = interpreter.self();
    long value = table.value(card);
    for (int holder : table.catalog.holders()) {
      for (int part = PileId.BOARD; part <= PileId.MARKERS; part++) {
        int pile = PileId.of(holder, part);
        for (int index = 0; index < table.size(pile); index++) {
          int source = table.card(pile, index);
          Aura aura = interpreter.program.script(table.kind(source)).aura();
          if (aura != null && !table.isFaceDown(source)) {
            interpreter.actAs(table.playerFor(pile), source);
            value += aura.bonus(interpreter, card);
          }
        }
      }
    }
    interpreter.actAs(me, self);
    CardKind.Range range = table.catalog.kind(table.kind(card)).range();
    return (int) Math.max(range.min(), Math.min(range.max(), value));
  }
}

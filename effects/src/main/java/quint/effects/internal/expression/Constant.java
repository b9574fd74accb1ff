package quint.effects.internal.expression;

import java.util.HashMap;
import java.util.Map;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** A named number that is printed on cards, such as a cost, with the bonuses to it. */
public final class Constant {
  /** By kind. Lasting effects come after these, and have the usual number. */
  private final int[] printed;

  private final int usual;

  /** By the id of the card or lasting effect that gives them. */
  private final Map<String, Aura> bonuses = new HashMap<>();

  Constant(int[] printed, int usual) {
    this.usual = usual;
    this.printed = printed;
  }

  /** Notes a bonus that cards of a kind give while they are on a board. */
  public void addBonus(String source, Aura bonus) {
    bonuses.merge(source, bonus, Aura::plus);
  }

  int printedOn(StepContext game, int card) {
    int kind = CardRefs.kind(game, card);
    return kind < printed.length ? printed[kind] : usual;
  }

  /** With its bonuses, which never take it below 0. */
  int of(StepContext game, int card) {
    int own = printedOn(game, card);
    if (bonuses.isEmpty() || card == ReadOnlyTable.NONE) {
      return own;
    }
    ReadOnlyTable table = game.table();
    int me = game.me();
    int self = game.self();
    long total = own;
    for (int holder : table.catalog().holders()) {
      for (int part = PileId.BOARD; part <= PileId.MARKERS; part++) {
        int pile = PileId.of(holder, part);
        for (int index = 0; index < table.size(pile); index++) {
          int source = table.card(pile, index);
          Aura bonus = bonuses.get(CardRefs.face(game, source).id());
          if (bonus != null && !table.isFaceDown(source)) {
            game.actAs(table.playerFor(pile), source);
            total += bonus.bonus(game, card);
          }
        }
      }
    }
    game.actAs(me, self);
    return Operators.bounded(Math.max(total, Math.min(own, 0)));
  }
}

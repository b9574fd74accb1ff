package quint.effects.internal.expression;

import java.util.HashMap;
import java.util.Map;
import quint.engine.internal.Aura;
import quint.engine.internal.Cells;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** A named number that is printed on cards, such as a cost, with the bonuses to it. */
public final class Constant {
  /** By kind. Lasting effects come after these, and have 0. */
  private final int[] printed;

  /** By the id of the card or lasting effect that gives them. */
  private final Map<String, Aura> bonuses = new HashMap<>();

  Constant(int[] printed) {
    this.printed = printed;
  }

  /** Notes a bonus that cards of a kind give while they are on a board. */
  public void addBonus(String source, Aura bonus) {
    bonuses.merge(source, bonus, Aura::plus);
  }

  int printedOn(Run run, int card) {
    int kind = CardRefs.kind(run, card);
    return kind < printed.length ? printed[kind] : 0;
  }

  /** With its bonuses, which never take it below 0. */
  int of(Run run, int card) {
    int own = printedOn(run, card);
    if (bonuses.isEmpty() || card == Cells.NONE) {
      return own;
    }
    Piles piles = run.piles();
    int me = run.me();
    int self = run.self();
    long total = own;
    for (int player = 0; player < 2; player++) {
      for (int part = Segment.BOARD; part <= Segment.MARKERS; part++) {
        int segment = Segment.of(player, part);
        for (int index = 0; index < piles.size(segment); index++) {
          int source = piles.card(segment, index);
          Aura bonus = bonuses.get(CardRefs.face(run, source).id());
          if (bonus != null) {
            run.actAs(player, source);
            total += bonus.bonus(run, card);
          }
        }
      }
    }
    run.actAs(me, self);
    return Operators.bounded(Math.max(total, Math.min(own, 0)));
  }
}

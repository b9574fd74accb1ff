package quint.engine.internal;

import java.util.List;
import quint.engine.CardKind;

/** Adds up what the auras on both boards give a card. */
final class Bonuses {
  private Bonuses() {}

  static int valueOf(Run run, int card) {
    Piles piles = run.piles();
    int me = run.me();
    int self = run.self();
    long value = piles.value(card);
    for (int player = 0; player < 2; player++) {
      for (int part = Segment.BOARD; part <= Segment.MARKERS; part++) {
        int segment = Segment.of(player, part);
        for (int index = 0; index < piles.size(segment); index++) {
          int source = piles.card(segment, index);
          List<Aura> auras = run.program.scripts[piles.kind(source)].auras();
          for (int at = 0; at < auras.size(); at++) {
            run.actAs(player, source);
            value += auras.get(at).bonus(run, card);
          }
        }
      }
    }
    run.actAs(me, self);
    CardKind.Range range = piles.catalog.kind(piles.kind(card)).range();
    return (int) Math.max(range.min(), Math.min(range.max(), value));
  }
}

package quint.engine.internal;

import quint.engine.CardKind;

/** Adds up what the auras on both boards give a card. */
final class Bonuses {
  private final Run run;
  private boolean adding;
  private boolean inPlay;
  private int checkedAt = -1;

  Bonuses(Run run) {
    this.run = run;
  }

  /** A card's value with its bonuses. An aura itself sees values without any. */
  int valueOf(int card) {
    if (checkedAt != run.piles().shifts()) {
      checkedAt = run.piles().shifts();
      inPlay = findAura();
    }
    if (!inPlay || adding) {
      return run.piles().value(card);
    }
    adding = true;
    int value = addUp(card);
    adding = false;
    return value;
  }

  private boolean findAura() {
    Piles piles = run.piles();
    for (int player = 0; player < 2; player++) {
      int board = Segment.of(player, Segment.BOARD);
      // The markers follow the row directly.
      for (int index = piles.size(board) + piles.size(board + 1) - 1; index >= 0; index--) {
        if (run.program.scripts[piles.kind(piles.card(board, index))].aura() != null) {
          return true;
        }
      }
    }
    return false;
  }

  private int addUp(int card) {
    Piles piles = run.piles();
    int me = run.me();
    int self = run.self();
    long value = piles.value(card);
    for (int player = 0; player < 2; player++) {
      for (int part = Segment.BOARD; part <= Segment.MARKERS; part++) {
        int segment = Segment.of(player, part);
        for (int index = 0; index < piles.size(segment); index++) {
          int source = piles.card(segment, index);
          Aura aura = run.program.scripts[piles.kind(source)].aura();
          if (aura != null) {
            run.actAs(player, source);
            value += aura.bonus(run, card);
          }
        }
      }
    }
    run.actAs(me, self);
    CardKind.Range range = piles.catalog.kind(piles.kind(card)).range();
    return (int) Math.max(range.min(), Math.min(range.max(), value));
  }
}

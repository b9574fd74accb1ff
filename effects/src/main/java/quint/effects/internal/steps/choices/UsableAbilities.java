package quint.effects.internal.steps.choices;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Selection;
import quint.engine.internal.program.Activated;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * The activated abilities that "my" player can use now: those of their cards, of the table's, and
 * of the rules. As a selection, it is the cards that have any.
 *
 * @param inResponse whether only those count that can answer something
 */
record UsableAbilities(boolean inResponse) implements Selection {
  /** All the abilities of a card, or for none of the rules. */
  static List<Activated> of(StepContext game, int card) {
    return (card == ReadOnlyTable.NONE
            ? game.program().code().rules()
            : game.program().script(CardRefs.kind(game, card)))
        .abilities();
  }

  @Override
  public void push(StepContext game) {
    ReadOnlyTable table = game.table();
    for (int pile : table.piles()) {
      int holder = PileId.holder(pile);
      boolean looked =
          (holder == game.me() || holder == PileId.TABLE)
              && (game.program().abilityParts() >> PileId.part(pile) & 1) != 0;
      for (int index = 0; looked && index < table.size(pile); index++) {
        int card = table.card(pile, index);
        if (table.isKnown(card, game.me()) && next(game, card, 0) >= 0) {
          game.pushCard(card);
        }
      }
    }
  }

  /** The index of the first usable ability of a card, or of the rules, from an index on; or -1. */
  int next(StepContext game, int card, int from) {
    List<Activated> all = of(game, card);
    for (int at = from; at < all.size(); at++) {
      if ((card < 0 || (all.get(at).parts() >> PileId.part(game.table().pile(card)) & 1) != 0)
          && allows(game, all.get(at), card)) {
        return at;
      }
    }
    return -1;
  }

  boolean allows(StepContext game, Activated activated, int card) {
    return (activated.responds() || !inResponse)
        && game.allows(activated.ability(), game.me(), card);
  }
}

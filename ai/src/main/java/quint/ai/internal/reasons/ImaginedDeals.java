package quint.ai.internal.reasons;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;

/**
 * A numbered series of the ways in which a view's unseen cards may lie, dealt as a search deals
 * them.
 */
public final class ImaginedDeals {
  /** So many give a chance to within two percentage points. */
  public static final int COUNT = 4_000;

  private final View view;
  private final long seed;

  /** For each pile that hides a card, by id, the deals in which it has that card. */
  private final Map<Pile, Map<String, BitSet>> places = new LinkedHashMap<>();

  /** The view's player must be being asked. */
  public ImaginedDeals(View view, long seed) {
    this.view = view;
    this.seed = seed;
    Table seen = view.table();
    Catalog catalog = INTERNALS.catalog(seen.components());
    for (Pile pile : seen.components().piles()) {
      if (seen.row(pile).stream().anyMatch(Card::isHidden)) {
        places.put(pile, new HashMap<>());
      }
    }
    for (int deal = 0; deal < COUNT && !places.isEmpty(); deal++) {
      TableState table = INTERNALS.interpreter(get(deal)).table();
      for (Map.Entry<Pile, Map<String, BitSet>> place : places.entrySet()) {
        int pile = catalog.idOf(place.getKey());
        int counted = isDeck(place.getKey()) ? Math.min(1, table.size(pile)) : table.size(pile);
        for (int fromTop = 0; fromTop < counted; fromTop++) {
          int card =
              table.card(pile, catalog.topIsLast(pile) ? table.size(pile) - 1 - fromTop : fromTop);
          place
              .getValue()
              .computeIfAbsent(catalog.kind(table.kind(card)).id(), id -> new BitSet())
              .set(deal);
        }
      }
    }
  }

  public View view() {
    return view;
  }

  public long seedOf(int deal) {
    return Dice.key(seed, deal);
  }

  /** A new game, at the view's prompt. */
  public Game get(int deal) {
    return view.deal(seedOf(deal));
  }

  /** The piles that hide a card from the viewer. */
  Set<Pile> hidingPiles() {
    return places.keySet();
  }

  /** Of a deck, only the top card counts. */
  boolean isDeck(Pile pile) {
    return view.rules().components().rule(pile).like() == Zone.DECK;
  }

  /** The deals in which one of those piles has a card. */
  BitSet with(Located card) {
    return (BitSet)
        places.getOrDefault(card.pile(), Map.of()).getOrDefault(card.card(), new BitSet()).clone();
  }
}

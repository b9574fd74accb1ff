package quint.client.internal.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.TableView;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** The pile or the supply that is open in the sidebar, if any. */
final class PileBrowser {
  static final String SUPPLY = "Supply";

  private final List<Card> supply;
  private final TableView table;
  private final Sidebar sidebar;
  private Hotspot.@Nullable Stack open;
  private boolean supplyOpen;

  PileBrowser(Pack pack, TableView table, Sidebar sidebar) {
    this.supply =
        pack.rules().components().kinds().stream()
            .filter(kind -> kind.supply() > 0)
            .map(Card::of)
            .toList();
    this.table = table;
    this.sidebar = sidebar;
  }

  /** {@code side} is the player to whom the heading speaks. */
  static String title(TableView table, Pile pile, PlayerId side) {
    if (!table.isBasic()) {
      return table.names().title(pile);
    }
    return (pile.holder() == side ? "Your " : "Their ")
        + (pile.is(Zone.DECK) ? "deck" : pile.is(Zone.DISCARD) ? "discards" : pile.name());
  }

  /** Every kind of card that the supply starts with. */
  List<Card> supply() {
    return supply;
  }

  boolean isSupplyOpen() {
    return supplyOpen;
  }

  void openSupply() {
    open = null;
    supplyOpen = true;
    sidebar.showList(
        SUPPLY, supply.stream().map(card -> sidebar.sideList.item(card, "", "")).toList());
  }

  boolean isOpen(Hotspot.Stack pile) {
    return pile.equals(open);
  }

  void open(Hotspot.Stack pile) {
    open = pile;
    supplyOpen = false;
    refresh();
  }

  /** Returns whether a pile was open. */
  boolean close() {
    boolean was = open != null || supplyOpen;
    supplyOpen = false;
    open = null;
    return was;
  }

  /** Lists the pile from its top. A run of hidden cards is one line. */
  void refresh() {
    if (supplyOpen) {
      openSupply();
    }
    if (open == null) {
      return;
    }
    List<Card> cards = table.table().pile(open.pile()).topFirst();
    List<SideList.Item> items = new ArrayList<>();
    for (int at = 0, run; at < cards.size(); at += run) {
      Card card = cards.get(at);
      run =
          card.isHidden()
              ? (int) cards.subList(at, cards.size()).stream().takeWhile(Card::isHidden).count()
              : 1;
      items.add(sidebar.sideList.item(card, "", run > 1 ? "×" + run : ""));
    }
    sidebar.showList(title(table, open.pile(), table.side()), items);
  }
}

package quint.client.internal.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Hotspot;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;

/** The pile or the supply that is being looked through in the tray, if any. */
final class PileBrowser {
  static final String SUPPLY = "Supply";

  private final Components box;
  private final List<Card> supply;
  private final GameScreen screen;
  private final CardTray tray;
  private final Runnable closing;
  private Hotspot.@Nullable Stack open;
  private boolean supplyOpen;

  /** {@code closing} is run when the player closes the tray. */
  PileBrowser(GameScreen screen, CardTray tray, Runnable closing) {
    this.box = screen.game().pack().rules().components();
    this.supply = box.kinds().stream().filter(kind -> kind.supply() > 0).map(Card::of).toList();
    this.screen = screen;
    this.tray = tray;
    this.closing = closing;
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
    refresh();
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
    if (was) {
      tray.hide();
    }
    return was;
  }

  void refresh() {
    if (supplyOpen) {
      tray.browse(SUPPLY, supply.stream().map(card -> tray.item(card, "", "")).toList(), closing);
    } else if (open != null) {
      GameView view = screen.view();
      String title = screen.table().names().title(open.pile());
      List<Card> cards = view.table().pile(open.pile()).topFirst();
      if (open.pile().equals(Pile.of(view.side(), Zone.DECK))
          && !view.deck().isEmpty()
          && cards.stream().anyMatch(Card::isHidden)) {
        tray.browse(title + ", in no order", unordered(cards, view.deck()), closing);
      } else {
        tray.browse(
            title + (cards.size() > 1 && !cards.get(0).isHidden() ? ", from the top" : ""),
            inOrder(cards),
            closing);
      }
    }
  }

  /** A run of hidden cards is one back. */
  private List<CardTray.Item> inOrder(List<Card> cards) {
    List<CardTray.Item> items = new ArrayList<>();
    for (int at = 0, run; at < cards.size(); at += run) {
      Card card = cards.get(at);
      run =
          card.isHidden()
              ? (int) cards.subList(at, cards.size()).stream().takeWhile(Card::isHidden).count()
              : 1;
      items.add(copies(card, run));
    }
    return items;
  }

  /**
   * The cards that are known to be on top, then the others by their values, and then any that can't
   * be told.
   */
  private List<CardTray.Item> unordered(List<Card> cards, Map<String, Integer> known) {
    Map<String, Integer> rest = new LinkedHashMap<>(known);
    List<CardTray.Item> items = new ArrayList<>();
    for (Card top : cards.stream().takeWhile(card -> !card.isHidden()).toList()) {
      rest.merge(top.id(), -1, Integer::sum);
      items.add(tray.item(top, ", known to come next", items.isEmpty() ? "next" : "then"));
    }
    rest.entrySet().stream()
        .filter(each -> each.getValue() > 0)
        .map(each -> copies(Card.of(box.kind(each.getKey()).orElseThrow()), each.getValue()))
        .sorted(Comparator.comparingInt(item -> item.card().value()))
        .forEach(items::add);
    int untold = cards.size() - known.values().stream().mapToInt(Integer::intValue).sum();
    if (untold > 0) {
      items.add(copies(Card.of(CardKind.HIDDEN), untold));
    }
    return items;
  }

  private CardTray.Item copies(Card card, int count) {
    return count == 1
        ? tray.item(card, "", "")
        : tray.item(card, ", " + count + " copies", "×" + count);
  }
}

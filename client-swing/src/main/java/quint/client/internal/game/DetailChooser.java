package quint.client.internal.game;

import java.util.Optional;
import quint.client.internal.table.CardPainter;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.TableView;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.Zone;
import quint.presenter.internal.view.Underway;

/** Decides what the sidebar tells of the things on the table. */
record DetailChooser(TableView table, Sidebar sidebar) {
  /** Tells of the spot that is pointed at. Returns whether there was anything to tell. */
  boolean spot(Hotspot spot) {
    CardPainter painter = table.painter();
    Optional<Card> card =
        table.card(spot).filter(seen -> !seen.isHidden() && !painter.isPlayingCard(seen.kind()));
    boolean trap = !painter.isAllPlain() && table.card(spot).filter(Card::faceDown).isPresent();
    if (spot instanceof Hotspot.At at && (card.isPresent() || trap)) {
      table.explain(at.place(), sidebar.detail);
    } else if (card.isPresent()) {
      sidebar.detail.show(card.get());
    } else if (spot.equals(new Hotspot.Stack(Pile.of(table.side(), Zone.DECK)))
        && table.card(spot).isPresent()) {
      sidebar.detail.show(
          table.names().title(spot.pile()),
          table.names().size(spot.pile()) + ". Click it to see what is left.");
    } else if (spot instanceof Hotspot.Stack && !table.isBasic()) {
      sidebar.detail.show(table.names().title(spot.pile()), table.names().size(spot.pile()));
    } else {
      return false;
    }
    return true;
  }

  /** Tells of the card that a response would answer. Returns whether there is one. */
  boolean underway() {
    Optional<Underway> latest = table.table().latest();
    latest.ifPresent(each -> table.explain(each.card(), sidebar.detail));
    return latest.isPresent();
  }

  void item(SideList.Item item) {
    sidebar.detail.show("Option", item.label());
  }

  void item(CardTray.Item item) {
    if (!table.painter().isPlayingCard(item.card().kind())) {
      sidebar.detail.show(item.card());
    }
  }
}

package quint.client.internal.timeline;

import java.util.List;
import java.util.Optional;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.ScrollList;
import quint.engine.Card;

/** Dialogs that show what a table has no room for. */
final class CardDialogs {
  private static final int WIDTH = 200;
  private static final int MOST_ROWS = 11;

  private CardDialogs() {}

  /** For whatever lies at a spot of a table. */
  static Optional<Dialog> of(TableView table, Hotspot spot) {
    return spot instanceof Hotspot.Stack pile
        ? Optional.of(ofPile(table, pile))
        : table.card(spot).map(card -> ofCard(table, card));
  }

  /** A card's rules text. */
  private static Dialog ofCard(TableView table, Card card) {
    CardDetail detail = new CardDetail(table.painter());
    detail.show(card);
    return new Dialog("Card", "")
        .width(WIDTH)
        .content(detail, detail.height(WIDTH - 2 * Pen.PADDING))
        .button("Close", () -> {});
  }

  /** The cards of a pile, top first, as far as the table shows them. */
  private static Dialog ofPile(TableView table, Hotspot.Stack pile) {
    List<Card> cards = table.table().pile(pile.pile()).topFirst();
    ScrollList<Card> list = new ScrollList<>("Cards", table.painter()::describe);
    list.paintedBy(CardPainter.STRIP, table.painter()::paintStrip).setItems(cards);
    return new Dialog("From the top", table.describe(pile))
        .width(WIDTH)
        .content(list, Math.min(cards.size(), MOST_ROWS) * CardPainter.STRIP)
        .button("Close", () -> {});
  }
}

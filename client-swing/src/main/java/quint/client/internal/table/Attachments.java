package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quint.client.internal.ui.Rect;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Which cards and lasting effects are drawn on another card, and not in a place of their own. */
final class Attachments {
  private static final int NAME_HEIGHT = 12;

  private Attachments() {}

  /** The card in a row on which the one at a place is drawn, if any. */
  static Optional<Place> bearer(TableSnapshot table, Place place) {
    Place host = table.card(place).host();
    if (host == null) {
      return Optional.empty();
    }
    PileView pile = table.pile(host.pile());
    boolean inARow =
        pile.like() == Zone.BOARD
            && pile.look() == PileRule.Look.ROW
            && host.index() < pile.cards().size();
    // One that is attached in turn has no room for others.
    return inARow && pile.card(host.index()).host() == null ? Optional.of(host) : Optional.empty();
  }

  /** The indexes of a pile's cards that have places of their own. */
  static List<Integer> loose(TableSnapshot table, PileView pile) {
    return IntStream.range(0, pile.cards().size())
        .filter(at -> bearer(table, pile.id().at(at)).isEmpty())
        .boxed()
        .toList();
  }

  /**
   * Where one of several attached cards lies on its bearer: up the right of the portrait, clear of
   * the numbers and the name.
   */
  static Rect box(Rect bearer, int index, int count) {
    Rect token = CardPainter.TOKEN;
    int step = (token.height() - 1) / Math.max(1, count - 1);
    return token.moved(
        bearer.right() + 1 - token.width(),
        bearer.bottom() - NAME_HEIGHT - token.height() - index * step);
  }
}

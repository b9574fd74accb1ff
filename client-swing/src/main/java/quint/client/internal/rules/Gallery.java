package quint.client.internal.rules;

import java.util.List;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.engine.Card;
import quint.engine.CardKind;

/** A pack's cards in a grid, beside the whole text of the selected one. */
final class Gallery extends Widget {
  private static final int ACROSS = CardPainter.WIDTH + 4;
  private static final int DOWN = CardPainter.HEIGHT + 2;

  private final List<CardGroup> cards;
  private final CardPainter painter;
  private final CardDetail detail;
  private final ScrollList<CardGroup> grid;
  private final Pack pack;

  Gallery(Pack pack) {
    this.pack = pack;
    cards = CardGroup.of(pack.rules().components());
    painter = new CardPainter(pack);
    grid = add(new ScrollList<>("Cards", this::describe).tiled(painter.size(), this::paintGroup));
    grid.onSelect(this::showDetail).setItems(cards);
    detail = add(new CardDetail(painter));
    cards.stream().findFirst().ifPresent(this::showDetail);
  }

  private void showDetail(CardGroup group) {
    if (group.isSingle()) {
      detail.show(group.face());
    } else {
      detail.show(group.title(), group.description());
    }
  }

  Widget grid() {
    return grid;
  }

  @Override
  protected void layout() {
    boolean spreads = !cards.stream().allMatch(CardGroup::isSingle);
    grid.place(box().dropRight(117).dropBottom(spreads ? DOWN + 4 : 0).inset(0, -2));
    detail.place(box().takeRight(114).dropBottom(12));
  }

  @Override
  protected void paint(Pen pen) {
    CardGroup group = grid.selected().orElse(null);
    if (group != null) {
      int most = DeckRules.of(pack).map(rules -> rules.most(group.face().id())).orElse(0);
      String copies =
          most == 0
              ? group.copies()
              : most == DeckRules.MOST_CARDS
                  ? "Any number in a deck"
                  : "Up to " + most + " in a deck";
      pen.left(PixelFont.TEXT, copies, box().takeRight(114).takeBottom(10), Shade.DARK);
      paintSpread(pen, group.kinds());
    }
  }

  /** Fans out a group's cards under the grid. */
  private void paintSpread(Pen pen, List<CardKind> kinds) {
    Rect room = box().dropRight(122).takeBottom(CardPainter.HEIGHT).inset(2, 0);
    for (int at = 0; kinds.size() > 1 && at < kinds.size(); at++) {
      int x =
          at
              * Math.min(room.width() - CardPainter.WIDTH, ACROSS * (kinds.size() - 1))
              / (kinds.size() - 1);
      painter.paint(pen, Card.of(kinds.get(at)), room.x() + x, room.y());
    }
  }

  private String describe(CardGroup group) {
    return group.isSingle()
        ? painter.describe(group.face()) + ". " + group.face().kind().text()
        : group.title() + ". " + group.description();
  }

  private void paintGroup(Pen pen, CardGroup group, Rect card, Shade ink) {
    painter.paint(pen, group.face(), card.x(), card.y());
    if (!group.isSingle()) {
      Rect band = card.takeBottom(13).inset(-2, 0);
      pen.round(band, Shade.INK);
      pen.centered(PixelFont.TEXT, group.title(), band, Shade.PAPER);
    }
  }
}

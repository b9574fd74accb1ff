package quint.client.internal.studio;

import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.CardKind;

/** A card as the game draws it: on the table, and with its rules text. */
final class CardPreview extends Widget {
  static final Rect LEAST = new Rect(0, 0, 260, 88);

  private final CardPainter painter;
  private final CardDetail detail;
  private @Nullable Card card;

  CardPreview(CardPainter painter) {
    this.painter = painter;
    this.detail = add(new CardDetail(painter));
    detail.show("No card", "Put the caret in a card's script to see it here.");
  }

  void show(CardKind kind) {
    card = Card.of(kind);
    detail.show(card);
    repaint();
  }

  @Override
  protected void layout() {
    detail.place(box().inset(4).dropLeft(CardPainter.WIDTH + 12));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.PAPER);
    pen.fill(box().takeLeft(CardPainter.WIDTH + 12), Shade.LIGHT);
    if (card != null) {
      painter.paint(
          pen,
          card,
          box().x() + 6 + (CardPainter.WIDTH - painter.size().width()) / 2.0,
          box().centerY() - painter.size().height() / 2.0);
    }
  }
}

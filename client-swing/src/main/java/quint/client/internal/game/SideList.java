package quint.client.internal.game;

import java.util.List;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;

/** A list beside the table, for the choices in words that the prompt bar has no room for. */
final class SideList extends Widget {
  /** One line, with the index of the answer that choosing it gives. */
  record Item(String label, int answer, String mark) {}

  private static final int HEAD = 13;

  private final ScrollList<Item> list = add(new ScrollList<>("Choices", Item::label));
  private int rowHeight = CardPainter.STRIP;

  ScrollList<Item> list() {
    return list;
  }

  void show(List<Item> items) {
    boolean wraps =
        items.stream().anyMatch(item -> PixelFont.TEXT.width(item.label()) > box().width() - 20);

    if (!isVisible()) {
      list.select(0);
    }

    rowHeight = wraps ? 23 : CardPainter.STRIP;
    list.paintedBy(rowHeight, this::paintItem).setItems(items);
    setVisible(true);
  }

  /** The height that shows every line. */
  int height() {
    return HEAD + 4 + Math.max(1, list.items().size()) * rowHeight;
  }

  @Override
  public String name() {
    return "Choose";
  }

  @Override
  protected void layout() {
    list.place(box().dropTop(HEAD).inset(2));
  }

  @Override
  protected void paint(Pen pen) {
    pen.round(box(), Shade.PAPER);
    pen.round(box().takeTop(HEAD), Shade.LIGHT);
    pen.centered(PixelFont.BOLD, name(), box().takeTop(HEAD).inset(2, 0), Shade.INK);
  }

  private void paintItem(Pen pen, Item item, Rect box, Shade ink) {
    Rect rest = box.dropRight(item.mark().isEmpty() ? 0 : PixelFont.TEXT.width(item.mark()) + 3);
    pen.right(PixelFont.TEXT, item.mark(), box.dropRight(2), ink);
    pen.paragraph(PixelFont.TEXT, item.label(), rest.inset(3, 1).moved(0, 1), ink);
  }
}

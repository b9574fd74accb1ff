package quint.client.internal.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.engine.Card;

/** A list beside the table, for what the table can't lay out: a pile, the supply, many options. */
final class SideList extends Widget {
  /**
   * One line.
   *
   * @param card null for a line of words
   * @param answer the index of the answer that choosing it gives, or -1
   */
  record Item(@Nullable Card card, String label, int answer, String mark) {}

  /** The mark of a line that is shown for information among those that can be chosen. */
  static final String UNAVAILABLE = "✗";

  private static final int HEAD = 13;

  private final ScrollList<Item> list = add(new ScrollList<>("Choices", Item::label));
  private final CardPainter painter;
  private String title = "";
  private int rowHeight = CardPainter.STRIP;

  SideList(CardPainter painter) {
    this.painter = painter;
  }

  ScrollList<Item> list() {
    return list;
  }

  /** A line that shows a card and can't be chosen. A screen reader adds the remark to its name. */
  Item item(Card card, String remark, String mark) {
    return new Item(card, painter.describe(card) + remark, -1, mark);
  }

  void show(String heading, List<Item> items) {
    boolean wraps =
        items.stream()
            .filter(item -> item.card() == null)
            .anyMatch(item -> PixelFont.TEXT.width(item.label()) > box().width() - 20);
    if (!heading.equals(title) || !isVisible()) {
      list.select(0);
    }
    title = heading;
    rowHeight = wraps ? 23 : CardPainter.STRIP;
    list.whenEmpty("No cards.").paintedBy(rowHeight, this::paintItem).setItems(items);
    setVisible(true);
  }

  /** The height that shows every line. */
  int height() {
    return HEAD + 4 + Math.max(1, list.items().size()) * rowHeight;
  }

  @Override
  public String name() {
    return title;
  }

  @Override
  protected void layout() {
    list.place(box().dropTop(HEAD).inset(2));
  }

  @Override
  protected void paint(Pen pen) {
    pen.round(box(), Shade.PAPER);
    pen.round(box().takeTop(HEAD), Shade.LIGHT);
    pen.centered(PixelFont.BOLD, title, box().takeTop(HEAD).inset(2, 0), Shade.INK);
  }

  private void paintItem(Pen pen, Item item, Rect box, Shade ink) {
    Rect rest = box.dropRight(item.mark().isEmpty() ? 0 : PixelFont.TEXT.width(item.mark()) + 3);
    pen.right(PixelFont.TEXT, item.mark(), box.dropRight(2), ink);
    if (item.card() == null) {
      pen.paragraph(PixelFont.TEXT, item.label(), rest.inset(3, 1).moved(0, 1), ink);
    } else {
      Shade shade = item.mark().equals(UNAVAILABLE) && ink == Shade.INK ? Shade.DARK : ink;
      painter.paintStrip(pen, item.card(), rest.centered(rest.width(), CardPainter.STRIP), shade);
    }
  }
}

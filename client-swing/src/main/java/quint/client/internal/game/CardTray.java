package quint.client.internal.game;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.Badges;
import quint.client.internal.table.CardPainter;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.engine.Card;

/**
 * Whole cards, laid out over the far side of the table: a pile that is being looked through, or the
 * cards to choose from that have no good place of their own. More than one row pushes the prompt
 * bar down.
 */
final class CardTray extends Widget {
  /**
   * One card.
   *
   * @param label what a screen reader calls it
   * @param answer the index of the answer that choosing it gives, or -1
   * @param tag a few characters on it, or none
   */
  record Item(Card card, String label, int answer, String tag) {}

  private static final int EDGE = 3;
  private static final int TAB = 14;

  /** While there is a choice, this much of the near side stays in sight: a name and a hand. */
  private static final int NEAR_SIDE = CardPainter.HEIGHT + 18;

  /** Its heading, which closes it or folds it away. It lies beside the tray, and not inside it. */
  final Widget tab = new Tab();

  final ScrollList<Item> list = add(new ScrollList<>("Cards", Item::label));
  private final TableView table;
  private String title = "";
  private @Nullable Runnable close;
  private int advised = -1;

  CardTray(TableView table) {
    this.table = table;
    list.tiled(table.painter().size(), this::paintItem).whenEmpty("No cards.");
    setVisible(false);
    tab.setVisible(false);
  }

  /** A card that can't be chosen. A screen reader adds the remark to its name. */
  Item item(Card card, String remark, String tag) {
    return new Item(card, table.painter().describe(card) + remark, -1, tag);
  }

  /** Shows cards to look through. */
  void browse(String heading, List<Item> items, Runnable closing) {
    close = closing;
    show(heading, items);
  }

  /** Shows cards to choose from, and points one answer out unless it is -1. */
  void offer(String heading, List<Item> items, int answer) {
    close = null;
    advised = answer;
    show(heading, items);
    IntStream.range(0, items.size())
        .filter(at -> answer < 0 ? items.get(at).answer() >= 0 : items.get(at).answer() == answer)
        .findFirst()
        .ifPresent(list::select);
  }

  void hide() {
    setVisible(false);
    tab.setVisible(false);
    arrange();
  }

  /** Takes its place on the table as that is now. */
  void arrange() {
    Rect room = table.box();
    Rect bar = table.promptSlot().home();
    int width = Math.min(room.width() - 2, Math.max(bar.width() + 2, 7 * CardPainter.WIDTH));
    Rect wanted = list.sizeOfTiles(width - 2 * EDGE);
    boolean barIsLast = room.bottom() - bar.bottom() < TAB;
    int top =
        Math.max(
            room.y() + TAB,
            table.farBar().map(Rect::bottom).orElse(bar.y() - wanted.height() - EDGE - 1));
    int most =
        room.bottom()
            - top
            - bar.height()
            - 2 * EDGE
            - (close == null && !barIsLast ? NEAR_SIDE : 0);
    int height = Math.min(wanted.height(), list.heightWithin(most));
    place(
        new Rect(
            room.centerX() - width / 2,
            top,
            width,
            Math.max(height + EDGE + 1, barIsLast ? 0 : bar.y() - top)));
    list.place(
        box()
            .inset(EDGE, 2)
            .centered(
                height < wanted.height() || list.items().isEmpty() ? width : wanted.width(),
                height));
    tab.place(
        new Rect(
            Math.max(box().x(), table.farBar().map(Rect::x).orElse(0)),
            top - TAB + 1,
            Math.min(width, PixelFont.BOLD.width(title) + 22),
            TAB));
    table
        .promptSlot()
        .moveTo(
            isVisible() && box().bottom() > bar.y()
                ? box().takeTop(bar.height()).moved(0, box().height())
                : null);
  }

  @Override
  protected void paint(Pen pen) {

    pen.plate(box(), Shade.PAPER, Shade.INK);
  }

  private void show(String heading, List<Item> items) {
    boolean fresh = !heading.equals(title) || !isVisible();
    title = heading;
    list.setItems(items);
    setVisible(true);
    tab.setVisible(true);
    arrange();
    if (fresh) {
      list.select(0);
    }
  }

  private void paintItem(Pen pen, Item item, Rect box, Shade ink) {
    boolean choosing = close == null;
    if (choosing && item.answer() < 0) {
      table.painter().paintDimmed(pen, item.card(), box.x(), box.y());
      return;
    }
    table.painter().paint(pen, item.card(), box.x(), box.y());
    if (choosing && item.answer() == advised) {
      Badges.pointer(pen, box.centerX(), box.y() + 1);
    } else if (choosing && advised < 0) {
      Badges.target(pen, box.centerX(), box.y() - 1);
    }
    if (!item.tag().isEmpty()) {
      Badges.tag(
          pen,
          PixelFont.BOLD,
          item.tag(),
          box.right() - 3 - PixelFont.BOLD.width(item.tag()) / 2.0,
          box.bottom() - 19);
    }
  }

  private final class Tab extends Widget {
    @Override
    public String name() {
      return (close != null ? "Close " : CardTray.this.isVisible() ? "Hide " : "Show ") + title;
    }

    @Override
    public boolean isFocusable() {
      return true;
    }

    @Override
    public void activate() {
      play(Sfx.SELECT);
      if (close != null) {
        close.run();
      } else {
        CardTray.this.setVisible(!CardTray.this.isVisible());
        arrange();
      }
    }

    @Override
    protected boolean keepsFocus() {
      return false;
    }

    @Override
    protected void paint(Pen pen) {
      Shade ink = hasFocus() ? Shade.INK : Shade.PAPER;
      pen.plate(box(), hasFocus() ? Shade.PAPER : Shade.INK, Shade.INK);
      pen.left(PixelFont.BOLD, title, box().dropLeft(5).dropRight(14), ink);
      pen.right(
          PixelFont.TEXT,
          close != null ? "✗" : CardTray.this.isVisible() ? "▲" : "▼",
          box().dropRight(4),
          ink);
    }
  }
}

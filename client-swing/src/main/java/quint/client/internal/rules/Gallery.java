package quint.client.internal.rules;

import java.util.List;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;

/** A pack's cards in a grid, beside the whole text of the selected one. */
final class Gallery extends Widget {
  private static final int ACROSS = CardPainter.WIDTH + 4;
  private static final int DOWN = CardPainter.HEIGHT + 2;

  private final List<CardGroup> cards;
  private final CardPainter painter;
  private final CardDetail detail;
  private final Grid grid = add(new Grid());
  private int selected;
  private int firstRow;

  Gallery(Pack pack) {
    cards = CardGroup.of(pack.rules().components());
    painter = new CardPainter(pack);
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
    grid.place(box().dropRight(122).dropBottom(spreads ? DOWN + 4 : 0).inset(0, -2));
    detail.place(box().takeRight(114).dropBottom(12));
  }

  @Override
  protected void paint(Pen pen) {
    if (!cards.isEmpty()) {
      String copies = cards.get(selected).copies();
      pen.left(PixelFont.TEXT, copies, box().takeRight(114).takeBottom(10), Shade.DARK);
      paintSpread(pen, cards.get(selected).kinds());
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

  private final class Grid extends Widget {
    @Override
    public String name() {
      if (cards.isEmpty()) {
        return "Cards: ";
      }
      CardGroup group = cards.get(selected);
      return group.isSingle()
          ? "Cards: " + painter.describe(group.face()) + ". " + group.face().kind().text()
          : "Cards: " + group.title() + ". " + group.description();
    }

    @Override
    public AccessibleRole role() {
      return AccessibleRole.LIST;
    }

    @Override
    public boolean isFocusable() {
      return !cards.isEmpty();
    }

    @Override
    protected void hover(Pointer pointer) {
      visible().filter(index -> pointer.isIn(boxOf(index))).forEach(this::select);
    }

    @Override
    protected boolean key(Key key) {
      int to = selected + key.across() + key.down() * columns();
      boolean moves = to != selected && to >= 0 && to / columns() <= (cards.size() - 1) / columns();
      if (moves) {
        select(Math.min(to, cards.size() - 1));
      }
      return moves;
    }

    @Override
    protected boolean scroll(int notches) {
      firstRow = Math.max(0, Math.min(firstRow + notches, rowCount() - rows()));
      return true;
    }

    @Override
    protected void paint(Pen pen) {
      for (int index : visible().toArray()) {
        Rect card = boxOf(index);
        if (index == selected) {
          pen.round(card.inset(-2), hasFocus() ? Shade.INK : Shade.LIGHT);
        }
        CardGroup group = cards.get(index);
        painter.paint(pen, group.face(), card.x(), card.y());
        if (!group.isSingle()) {
          Rect band = card.takeBottom(13).inset(-2, 0);
          pen.round(band, Shade.INK);
          pen.centered(PixelFont.TEXT, group.title(), band, Shade.PAPER);
        }
      }
      pen.right(PixelFont.TEXT, firstRow > 0 ? "▲" : "", box().takeTop(10).moved(4, 0), Shade.INK);
      String more = firstRow + rows() < rowCount() ? "▼" : "";
      pen.right(PixelFont.TEXT, more, box().takeBottom(10).moved(4, 0), Shade.INK);
    }

    private void select(int index) {
      selected = index;
      firstRow = Math.max(Math.min(firstRow, index / columns()), index / columns() - rows() + 1);
      showDetail(cards.get(index));
      repaint();
    }

    private IntStream visible() {
      return IntStream.range(
          firstRow * columns(), Math.min(cards.size(), (firstRow + rows()) * columns()));
    }

    private Rect boxOf(int index) {
      return new Rect(
          box().x() + 2 + index % columns() * ACROSS,
          box().y() + 2 + (index / columns() - firstRow) * (box().height() / rows()),
          painter.size().width(),
          painter.size().height());
    }

    private int columns() {
      return Math.max(1, box().width() / ACROSS);
    }

    private int rows() {
      return Math.max(1, box().height() / DOWN);
    }

    private int rowCount() {
      return (cards.size() + columns() - 1) / columns();
    }
  }
}

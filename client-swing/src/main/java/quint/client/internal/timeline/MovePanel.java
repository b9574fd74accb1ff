package quint.client.internal.timeline;

import quint.ai.internal.Review;
import quint.ai.internal.reasons.Phrasing;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.Widget;

/** One of a moment's two moves in words. Choosing it plays it on the table. */
final class MovePanel extends Widget {
  private static final int HEAD = 14;

  private final String title;
  private final Review.Choice move;
  private final Runnable show;
  private final TextPane words = add(new TextPane("Move"));
  private boolean shown;

  MovePanel(String title, Review.Choice move, Runnable show) {
    this.title = title;
    this.move = move;
    this.show = show;
    words.setText(move.text() + ".");
  }

  /** With room for all of its words. Given less, they scroll. */
  int height(int width) {
    return HEAD + words.height(width - 5) + 6;
  }

  void setShown(boolean onTheTable) {
    shown = onTheTable;
    repaint();
  }

  @Override
  public String name() {
    return title + ", " + Phrasing.percent(move.chance()) + (shown ? ", on the table" : "");
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  public void activate() {
    show.run();
  }

  @Override
  protected void layout() {
    words.place(box().dropTop(HEAD + 2).dropLeft(4).dropRight(1).dropBottom(2));
  }

  @Override
  protected Widget widgetAt(Pointer pointer) {
    return words.isFocusable() ? super.widgetAt(pointer) : this;
  }

  @Override
  protected void paint(Pen pen) {
    if (hasFocus()) {
      pen.round(box().inset(-1), Shade.PAPER);
    }
    pen.plate(box(), shown ? Shade.PAPER : Shade.LIGHT, Shade.INK);
    Rect head = box().inset(1).takeTop(HEAD - 1);
    pen.fill(head, shown ? Shade.DARK : Shade.LIGHT);
    Shade ink = shown ? Shade.PAPER : Shade.INK;
    pen.left(PixelFont.BOLD, (shown ? "◀ " : "") + title, head.inset(3, 0), ink);
    pen.right(PixelFont.TEXT, Phrasing.percent(move.chance()), head.inset(3, 0), ink);
  }
}

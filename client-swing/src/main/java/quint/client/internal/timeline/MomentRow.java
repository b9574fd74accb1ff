package quint.client.internal.timeline;

import quint.ai.internal.Review;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** One moment in a review's list: when it was, what it cost, and why. */
final class MomentRow extends Widget {
  private static final int INDENT = ChanceGraph.FLAG + 7;
  private static final int HEAD = 13;

  private final Review.Moment moment;
  private final int number;
  private final Runnable open;

  MomentRow(Review.Moment moment, int number, Runnable open) {
    this.moment = moment;
    this.number = number;
    this.open = open;
  }

  /** With room for all of its reason. */
  int height(int width) {
    return HEAD
        + PixelFont.TEXT.wrap(moment.reason(), width - INDENT - 2).size()
            * PixelFont.TEXT.lineHeight()
        + 2;
  }

  @Override
  public String name() {
    return moment.title() + ". " + moment.reason();
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  public void activate() {
    play(Sfx.SELECT);
    open.run();
  }

  @Override
  protected void paint(Pen pen) {
    Shade ink = hasFocus() ? Shade.PAPER : Shade.INK;
    if (hasFocus()) {
      pen.round(box(), Shade.INK);
    } else {
      pen.fill(box().takeTop(1), Shade.LIGHT);
    }
    ChanceGraph.paintNumber(pen, number, box().x() + 3, box().y() + 3);
    Rect words = box().dropLeft(INDENT).dropRight(2);
    pen.left(PixelFont.BOLD, moment.title(), words.takeTop(HEAD + 2), ink);
    pen.right(
        PixelFont.TEXT,
        "Show me ▶",
        words.takeTop(HEAD + 2).dropRight(2),
        hasFocus() ? Shade.LIGHT : Shade.DARK);
    pen.paragraph(PixelFont.TEXT, moment.reason(), words.dropTop(HEAD), ink);
  }
}

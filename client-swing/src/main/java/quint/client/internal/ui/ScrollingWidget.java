package quint.client.internal.ui;

import quint.art.internal.pixel.Shade;

/** A widget that shows some of its equally high lines, with a bar that can be dragged. */
abstract class ScrollingWidget extends Widget {
  static final int BAR = 5;

  private int first;
  private boolean onBar;

  abstract int lineCount();

  abstract int lineHeight();

  final int first() {
    return Math.max(0, Math.min(first, lineCount() - fitting()));
  }

  final int fitting() {
    return Math.max(1, box().height() / lineHeight());
  }

  final boolean overflows() {
    return lineCount() > fitting();
  }

  final void scrollTo(int line) {
    first = line;
    repaint();
  }

  final boolean isOnBar() {
    return onBar;
  }

  @Override
  protected boolean scroll(int notches) {
    scrollTo(first() + 2 * notches);
    return true;
  }

  @Override
  protected void press(Pointer pointer) {
    onBar = overflows() && pointer.isIn(box().takeRight(BAR + 1));
    drag(pointer);
  }

  @Override
  protected void drag(Pointer pointer) {
    if (onBar) {
      scrollTo((int) ((pointer.y() - box().y()) / box().height() * lineCount()) - fitting() / 2);
    }
  }

  final void paintBar(Pen pen, Shade track, Shade thumb) {
    if (overflows()) {
      Rect bar = box().takeRight(3);
      int size = Math.max(6, bar.height() * fitting() / lineCount());
      pen.fill(bar.inset(1, 0), track);
      pen.round(
          bar.takeTop(size).moved(0, (bar.height() - size) * first() / (lineCount() - fitting())),
          thumb);
    }
  }
}

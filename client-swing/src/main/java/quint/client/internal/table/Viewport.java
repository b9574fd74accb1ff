package quint.client.internal.table;

import java.util.function.Consumer;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;

/**
 * A box of the stage with pixels of its own, which are smaller if the table needs more of them.
 *
 * @param pixel real pixels of the screen to one of its own
 * @param zoom its own pixels to one of the stage's
 */
record Viewport(Rect box, int pixel, double zoom) {
  /** With the largest pixels that leave {@code least}, besides some rows of the stage's own. */
  static Viewport fitting(Rect box, int stageScale, Rect least, int reserved) {
    int across = box.width() * stageScale / least.width();
    int down = (box.height() - reserved) * stageScale / least.height();
    int pixel = Math.max(1, Math.min(stageScale, Math.min(across, down)));
    return new Viewport(box, pixel, (double) stageScale / pixel);
  }

  /** The room inside. If that is under {@code least}, the rest is cut off. */
  Rect area(Rect least) {
    return new Rect(
        0,
        0,
        Math.max(least.width(), (int) Math.ceil(box.width() * zoom)),
        Math.max(least.height(), (int) Math.ceil(box.height() * zoom)));
  }

  void draw(Pen pen, Consumer<Pen> drawing) {
    pen.clipped(box, inside -> inside.at(box.x(), box.y(), pixel, drawing));
  }

  Pointer local(Pointer pointer) {
    return new Pointer((pointer.x() - box.x()) * zoom, (pointer.y() - box.y()) * zoom);
  }

  Rect onStage(Rect local) {
    return new Rect(
        box.x() + (int) (local.x() / zoom),
        box.y() + (int) (local.y() / zoom),
        (int) (local.width() / zoom),
        (int) (local.height() / zoom));
  }
}

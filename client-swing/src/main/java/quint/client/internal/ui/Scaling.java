package quint.client.internal.ui;

import java.awt.Dimension;
import java.awt.Point;

/**
 * How a stage's logical pixels lie on the screen.
 *
 * @param density real pixels of the screen to one of Swing's
 * @param scale real pixels to one logical pixel
 * @param area the room that screens get
 */
record Scaling(double density, int scale, Rect area) {
  /** The largest scale that leaves {@code least} in a component of this size. */
  static Scaling fitting(Dimension size, double density, Rect least) {
    int width = (int) Math.ceil(size.width * density);
    int height = (int) Math.ceil(size.height * density);
    int scale = Math.max(1, Math.min(width / least.width(), height / least.height()));
    int across = Math.max(least.width(), (width + scale - 1) / scale);
    int down = Math.max(least.height(), (height + scale - 1) / scale);
    return new Scaling(density, scale, new Rect(0, 0, across, down));
  }

  Pointer toLogical(Point point) {
    return new Pointer((point.x + 0.5) * density / scale, (point.y + 0.5) * density / scale);
  }

  Point toComponent(double x, double y) {
    return new Point((int) (x * scale / density), (int) (y * scale / density));
  }
}

package quint.client.internal.ui;

import quint.art.internal.pixel.Shade;

/** The wipe between two screens: a grid of dark squares that shrink away. */
final class ScreenWipe {
  private static final double SECONDS = 0.3;
  private static final int CELL = 16;

  private double left;

  void drop() {
    left = 1;
  }

  boolean advance(double seconds) {
    left = Math.max(0, left - seconds / SECONDS);
    return left > 0;
  }

  void paint(Pen pen, Rect area) {
    for (int x = 0; left > 0 && x < area.width(); x += CELL) {
      int size = (int) (CELL * Math.min(1, 2 * left - 1 + (double) x / area.width()));
      for (int y = 0; size > 0 && y < area.height(); y += CELL) {
        pen.fill(new Rect(x, y, CELL, CELL).centered(size, size), Shade.INK);
      }
    }
  }
}

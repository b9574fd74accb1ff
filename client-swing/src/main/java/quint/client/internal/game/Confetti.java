package quint.client.internal.game;

import java.util.Random;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/** Scraps of paper that burst over a won table. */
final class Confetti extends Widget {
  private static final int SCRAPS = 90;
  private static final double SECONDS = 2.6;

  private double age = SECONDS;

  void burst() {
    age = 0;
    repaint();
  }

  void stop() {
    age = SECONDS;
  }

  /** Draws over an area. It has no box of its own, so that clicks pass through. */
  void paintOn(Pen pen, Rect area) {
    Random random = new Random(SCRAPS);
    for (int scrap = 0; age < SECONDS && scrap < SCRAPS; scrap++) {
      double x =
          area.centerX() + area.width() * (random.nextDouble() - 0.5) * (1 - Math.exp(-3 * age));
      double y =
          area.centerY()
              + area.height() * (0.42 * age * age - (0.15 + 0.8 * random.nextDouble()) * age);
      int width = 1 + (int) (age * 9 + scrap) % 3;
      pen.fill(x - 1, y - 1, width + 2, 5, Shade.INK);
      pen.fill(x, y, width, 3, scrap % 3 == 0 ? Shade.LIGHT : Shade.PAPER);
    }
  }

  @Override
  protected boolean advance(double seconds) {
    age = Math.min(SECONDS, age + seconds);
    return age < SECONDS;
  }
}

package quint.art.internal.pixel;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;

/**
 * Text that the pixel font lacks, in a system font. It is drawn at the screen's resolution, since
 * many scripts can't be read at seven pixels, but measured in logical pixels like all other text.
 */
final class SystemText {
  private static final FontRenderContext UNSMOOTHED = new FontRenderContext(null, false, true);

  private SystemText() {}

  static int width(String text, int size, boolean bold) {
    return (int) Math.ceil(layout(text, size, bold).getAdvance());
  }

  static void draw(Graphics2D g, String text, int size, boolean bold, int x, int baseline) {
    layout(text, size, bold).draw(g, x, baseline);
  }

  /** Forces every pixel to one colour or to none, because some systems draw emoji in their own. */
  static void flatten(BufferedImage image, int argb) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        image.setRGB(x, y, image.getRGB(x, y) >>> 24 < 128 ? 0 : argb);
      }
    }
  }

  private static TextLayout layout(String text, int size, boolean bold) {
    return new TextLayout(
        text, new Font(Font.DIALOG, bold ? Font.BOLD : Font.PLAIN, size), UNSMOOTHED);
  }
}

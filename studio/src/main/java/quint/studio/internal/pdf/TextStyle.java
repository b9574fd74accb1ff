package quint.studio.internal.pdf;

import java.awt.Color;

/**
 * How a piece of text looks.
 *
 * @param size in points
 */
public record TextStyle(float size, boolean bold, Color ink) {
  private static final Color FAINT = new Color(0x5A5A5A);

  public static TextStyle plain(float size) {
    return new TextStyle(size, false, Color.BLACK);
  }

  public static TextStyle bold(float size) {
    return new TextStyle(size, true, Color.BLACK);
  }

  public static TextStyle faint(float size) {
    return new TextStyle(size, false, FAINT);
  }

  public TextStyle in(Color colour) {
    return new TextStyle(size, bold, colour);
  }

  public TextStyle sized(float points) {
    return new TextStyle(points, bold, ink);
  }

  /** From one line's top to the next one's. */
  public float lineHeight() {
    return size * PdfFont.LEADING;
  }
}

package quint.studio.internal.pdf;

/**
 * How a piece of text looks.
 *
 * @param size in points
 * @param grey from 0 for black to 1 for white
 */
public record TextStyle(float size, boolean bold, float grey) {
  public static TextStyle plain(float size) {
    return new TextStyle(size, false, 0);
  }

  public static TextStyle bold(float size) {
    return new TextStyle(size, true, 0);
  }

  public static TextStyle faint(float size) {
    return new TextStyle(size, false, 0.4f);
  }

  /** From one line's top to the next one's. */
  public float lineHeight() {
    return size * PdfFont.LEADING;
  }
}

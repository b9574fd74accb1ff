package quint.studio.internal.pdf;

/**
 * How a piece of text looks.
 *
 * @param size in points
 * @param grey from 0 for black to 1 for white
 */
public record Type(float size, boolean bold, float grey) {
  public static Type plain(float size) {
    return new Type(size, false, 0);
  }

  public static Type bold(float size) {
    return new Type(size, true, 0);
  }

  public static Type faint(float size) {
    return new Type(size, false, 0.4f);
  }

  /** From one line's top to the next one's. */
  public float lineHeight() {
    return size * Lettering.LEADING;
  }
}

package quint.art.internal.pixel;

/** One of the four tones of the screen, from lightest to darkest. */
public enum Shade {
  PAPER,
  LIGHT,
  DARK,
  INK;

  /** The shade as far from the other end: ink for paper, dark for light. */
  public Shade opposite() {
    return values()[INK.ordinal() - ordinal()];
  }
}

package quint.art.internal.pixel;

import java.awt.Color;

/**
 * Four colours, one for each {@link Shade}. In every palette, text is easy to read when it is two
 * or more shades from its background.
 */
@SuppressWarnings("ImmutableEnumChecker") // The array is never changed or handed out.
public enum Palette {
  GREEN("Classic green", 0xE2F3C8, 0x93BF6B, 0x396B4B, 0x0F2321),
  GREY("Grey", 0xF1F1EC, 0xB0B1AE, 0x5D5F63, 0x17181C),
  WARM("Warm", 0xFCEDCB, 0xE6A565, 0x9A4637, 0x2D1623),
  CONTRAST("High contrast", 0xFFFFFF, 0xFFC933, 0x1F45C4, 0x000000);

  private final String label;
  private final Color[] colors;

  Palette(String label, int paper, int light, int dark, int ink) {
    this.label = label;
    this.colors = new Color[] {new Color(paper), new Color(light), new Color(dark), new Color(ink)};
  }

  /** The name to show in settings. */
  public String label() {
    return label;
  }

  /** The opaque colour of a shade. */
  public Color color(Shade shade) {
    return colors[shade.ordinal()];
  }
}

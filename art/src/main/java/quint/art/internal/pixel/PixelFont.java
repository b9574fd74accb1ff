package quint.art.internal.pixel;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Proportional pixel lettering. Widths and heights are in logical pixels, whatever the scale. Any
 * text can be drawn: what the font lacks comes from a system font, in the same single colour.
 *
 * <p>Besides Latin letters it has {@code ← → ↑ ↓ ↔ ▶ ◀ ▲ ▼ ✓ ✗ ★ ♥ • · … × ± − – — ‘ ’ “ ”}.
 */
public final class PixelFont {
  /** For rules and everything else that is read: capitals 7 high, lines 10 apart. */
  public static final PixelFont TEXT = new PixelFont(FontFace.text(), false);

  /** {@link #TEXT} with thick strokes, for names, buttons and emphasis. */
  public static final PixelFont BOLD = new PixelFont(TEXT.face.bold(), true);

  /** Heavy capitals 10 high, lines 13 apart, for titles and card values. A digit is 7 wide. */
  public static final PixelFont DISPLAY = new PixelFont(BOLD.face.display(), true);

  private static final String ELLIPSIS = "…";
  private static final int MAX_REMEMBERED_WIDTHS = 4096;
  private static final int MAX_DRAWN_WIDTH = 4096;
  private static final ImageCache IMAGES = new ImageCache(8_000_000);

  private record Look(PixelFont font, String text, Color color, int scale) {}

  private final Map<String, Integer> widths = new ConcurrentHashMap<>();
  private final FontFace face;
  private final boolean bold;

  private PixelFont(FontFace face, boolean bold) {
    this.face = face;
    this.bold = bold;
  }

  @Nullable Glyph glyph(String character) {
    return face.glyph(character);
  }

  /** The height of capitals and digits. They start one pixel under the top of the line. */
  public int capHeight() {
    return face.capHeight();
  }

  /** From the top of one line to the top of the next: 1, the capitals, and 2 for descenders. */
  public int lineHeight() {
    return face.capHeight() + 3;
  }

  /** The width of one line of text. */
  public int width(String text) {
    if (widths.size() > MAX_REMEMBERED_WIDTHS) {
      widths.clear();
    }
    return widths.computeIfAbsent(text, t -> new GlyphRun(t, face, bold).width());
  }

  /**
   * Breaks text into lines no wider than {@code maxWidth}: at line breaks, at spaces, and inside a
   * word that is too long for a line of its own. There is always at least one line.
   */
  public List<String> wrap(String text, int maxWidth) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.stripTrailing().split("\\R", -1)) {
      String line = "";
      for (String word : words(paragraph, maxWidth)) {
        String longer = (line + " " + word).strip();
        if (width(longer) <= maxWidth) {
          line = longer;
          continue;
        }
        if (!line.isEmpty()) {
          lines.add(line);
        }
        line = "";
        for (String character : GlyphRun.characters(word)) {
          if (!line.isEmpty() && width(line + character) > maxWidth) {
            lines.add(line);
            line = "";
          }
          line += character;
        }
      }
      lines.add(line);
    }
    return List.copyOf(lines);
  }

  /** A row of numbers, such as 3 4 5, counts as one word if it fits on a line. */
  private List<String> words(String paragraph, int maxWidth) {
    List<String> words = new ArrayList<>();
    for (String word : paragraph.split("(?<!\\d)[ \t]+|[ \t]++(?!\\d)", -1)) {
      words.addAll(width(word) <= maxWidth ? List.of(word) : List.of(word.split("[ \t]+", -1)));
    }
    return words;
  }

  /** The text if it fits in {@code maxWidth}, or else as much of its start as fits with "…". */
  public String ellipsize(String text, int maxWidth) {
    if (width(text) <= maxWidth) {
      return text;
    }
    String fitting = width(ELLIPSIS) <= maxWidth ? ELLIPSIS : "";
    StringBuilder start = new StringBuilder();
    for (String character : GlyphRun.characters(text)) {
      String longer = start.append(character).toString().stripTrailing() + ELLIPSIS;
      if (width(longer) > maxWidth) {
        break;
      }
      fitting = longer;
    }
    return fitting;
  }

  /** Draws one line of text with its top left corner at a screen position. */
  public void draw(Graphics g, String text, Palette palette, Shade shade, int x, int y, int scale) {
    Color color = palette.color(shade);
    Supplier<BufferedImage> paint =
        () -> new GlyphRun(text, face, bold).paint(color, scale, MAX_DRAWN_WIDTH);
    BufferedImage image = IMAGES.get(new Look(this, text, color, scale), paint);
    g.drawImage(image, x, y - (GlyphRun.HEADROOM - 1) * scale, null);
  }
}

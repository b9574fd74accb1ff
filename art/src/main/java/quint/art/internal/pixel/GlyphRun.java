package quint.art.internal.pixel;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of text, laid out: pixel glyphs, and runs of a system font between them. */
final class GlyphRun {
  /** Rows over the capitals in a painted line, for accents. */
  static final int HEADROOM = 3;

  private static final int FOOTROOM = 3;
  private static final Pattern CHARACTER = Pattern.compile("\\X");
  private static final Pattern BLANK = Pattern.compile("[\\p{Cc}\\p{Z}]");

  private record Piece(int x, @Nullable Glyph glyph, String text) {}

  private final List<Piece> pieces = new ArrayList<>();
  private final FontFace face;
  private final boolean bold;
  private int advance;

  GlyphRun(String text, FontFace face, boolean bold) {
    this.face = face;
    this.bold = bold;
    String plain = BLANK.matcher(text).replaceAll(" ");
    if (Bidi.requiresBidi(plain.toCharArray(), 0, plain.length())) {
      addSystemText(plain); // Only a layout of the whole line gets its words in the right order.
      return;
    }
    StringBuilder lacking = new StringBuilder();
    for (String character : characters(plain)) {
      Glyph glyph = face.glyph(character);
      if (glyph == null) {
        lacking.append(character);
      } else {
        addSystemText(lacking.toString());
        lacking.setLength(0);
        pieces.add(new Piece(advance, glyph, character));
        advance += glyph.width() + 1;
      }
    }
    addSystemText(lacking.toString());
  }

  /** What a reader would call the characters: a letter stays with its accents. */
  static List<String> characters(String text) {
    return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
  }

  private void addSystemText(String text) {
    if (!text.isEmpty()) {
      pieces.add(new Piece(advance, null, text));
      advance += SystemText.width(text, systemSize(), bold) + 1;
    }
  }

  private int systemSize() {
    return face.capHeight() + 2;
  }

  int width() {
    return Math.max(0, advance - 1);
  }

  BufferedImage paint(Color color, int scale, int maxWidth) {
    int baseline = HEADROOM + face.capHeight();
    BufferedImage image =
        new BufferedImage(
            Math.min(maxWidth, width() + 1) * scale,
            (baseline + FOOTROOM) * scale,
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.setColor(color);
    for (Piece piece : pieces) {
      Glyph glyph = piece.glyph();
      if (glyph == null) {
        SystemText.draw(
            g, piece.text(), systemSize() * scale, bold, piece.x() * scale, baseline * scale);
      } else {
        fill(g, glyph, piece.x(), scale);
      }
    }
    g.dispose();
    if (pieces.stream().anyMatch(piece -> piece.glyph() == null)) {
      SystemText.flatten(image, color.getRGB());
    }
    return image;
  }

  private static void fill(Graphics2D g, Glyph glyph, int left, int scale) {
    for (int y = glyph.top(); y < glyph.bottom(); y++) {
      for (int x = 0; x < glyph.width(); x++) {
        if (glyph.has(x, y)) {
          g.fillRect((left + x) * scale, (HEADROOM + y) * scale, scale, scale);
        }
      }
    }
  }
}

package quint.studio.internal.pdf;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.AttributedString;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets lines with letters that the document's font lacks, such as Chinese or Arabic ones, in this
 * computer's fonts. Java joins and orders them, and the page gets their outlines.
 */
final class SystemLetters {
  /** The size at which lines are set. */
  static final float SIZE = 100;

  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

  private final byte[] ownFile;
  private final Map<Integer, Optional<Font>> chosen = new HashMap<>();
  private @Nullable List<Font> fonts;

  /** The document's font comes first, so that the other letters of a line look as usual. */
  SystemLetters(byte[] ownFile) {
    this.ownFile = ownFile;
  }

  /** A character for private use means something else in each font. */
  boolean has(int character) {
    return Character.getType(character) != Character.PRIVATE_USE && fontFor(character).isPresent();
  }

  /** A line that is not empty. */
  TextLayout set(String line, boolean rightToLeft) {
    AttributedString text = new AttributedString(line);
    text.addAttribute(
        TextAttribute.RUN_DIRECTION,
        rightToLeft ? TextAttribute.RUN_DIRECTION_RTL : TextAttribute.RUN_DIRECTION_LTR);
    Font font = fonts().get(0);
    for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      int character = line.codePointAt(at);
      // An accent or a joiner belongs with the letter before it.
      if (Character.UnicodeScript.of(character) != Character.UnicodeScript.INHERITED
          || !font.canDisplay(character)) {
        font = fontFor(character).orElse(font);
      }
      text.addAttribute(TextAttribute.FONT, font, at, line.offsetByCodePoints(at, 1));
    }
    return new TextLayout(text.getIterator(), EXACT);
  }

  private Optional<Font> fontFor(int character) {
    return chosen.computeIfAbsent(
        character, same -> fonts().stream().filter(font -> draws(font, character)).findFirst());
  }

  /** A font of coloured emoji has them as pictures, with no outline. */
  private static boolean draws(Font font, int character) {
    return font.canDisplay(character)
        && (Character.getType(character) != Character.OTHER_SYMBOL
            || !font.createGlyphVector(EXACT, Character.toString(character))
                .getOutline()
                .getBounds2D()
                .isEmpty());
  }

  private List<Font> fonts() {
    if (fonts == null) {
      try {
        Font own = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(ownFile));
        fonts =
            Stream.concat(
                    Stream.of(own, new Font(Font.SANS_SERIF, Font.PLAIN, 1)),
                    Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts()))
                .map(font -> font.deriveFont(SIZE))
                .toList();
      } catch (IOException
          | FontFormatException
          | RuntimeException
          | LinkageError
          | InternalError
          | AWTError noFonts) {
        // A server may have no fonts, or none of the libraries that Java reads them with.
        fonts = List.of();
      }
    }
    return fonts;
  }
}

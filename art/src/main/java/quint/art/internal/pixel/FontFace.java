package quint.art.internal.pixel;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shapes of one font. An accented letter is put together from its letter and its marks. */
final class FontFace {
  private static final int TEXT_CAP_HEIGHT = 7;
  private static final String MARKS_BELOW = "\u0323\u0326\u0327\u0328";

  private final Map<String, Glyph> glyphs;
  private final int capHeight;

  private FontFace(Map<String, Glyph> glyphs, int capHeight) {
    this.glyphs = glyphs;
    this.capHeight = capHeight;
  }

  static FontFace text() {
    return new FontFace(Glyph.sheet("font-text.txt"), TEXT_CAP_HEIGHT);
  }

  /** The same face with thicker letters. Accents and pictures are too fine to thicken. */
  FontFace bold() {
    Map<String, Glyph> bold = new HashMap<>(glyphs);
    bold.replaceAll(
        (name, glyph) ->
            name.charAt(0) < 0x7F || Character.isLetter(name.charAt(0)) ? glyph.bold() : glyph);
    bold.putAll(Glyph.sheet("font-bold.txt"));
    return new FontFace(bold, capHeight);
  }

  /** Large capitals, with this face's shapes for the rare signs that they lack. */
  FontFace display() {
    Map<String, Glyph> large = Glyph.sheet("font-display.txt");
    int height = large.values().iterator().next().bottom();
    Map<String, Glyph> all = new HashMap<>();
    glyphs.forEach(
        (name, glyph) -> {
          int drop = Character.isLetter(name.charAt(0)) ? height - capHeight : 1;
          String capital = name.toUpperCase(Locale.ROOT);
          all.put(name, large.getOrDefault(capital, isMark(name) ? glyph : glyph.lowered(drop)));
        });
    return new FontFace(all, height);
  }

  int capHeight() {
    return capHeight;
  }

  /** The shape of one character with any marks on it, or null if this face can't draw it. */
  @Nullable Glyph glyph(String character) {
    Glyph whole = glyphs.get(character);
    if (whole != null) {
      return whole;
    }
    String parts = Normalizer.normalize(character, Normalizer.Form.NFD);
    if (parts.length() != 2 || !isMark(parts.substring(1))) {
      return null;
    }
    boolean below = MARKS_BELOW.indexOf(parts.charAt(1)) >= 0;
    Glyph letter = glyphs.get(parts.charAt(0) == 'i' && !below ? "ı" : parts.substring(0, 1));
    Glyph mark = glyphs.get(parts.substring(1));
    if (letter == null || mark == null) {
      return null;
    }
    return below ? letter.with(mark.lowered(capHeight)) : letter.under(mark);
  }

  private static boolean isMark(String name) {
    return Character.getType(name.charAt(0)) == Character.NON_SPACING_MARK;
  }
}

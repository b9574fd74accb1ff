package quint.art.internal.pixel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import quint.effects.internal.yaml.TextFiles;

/** A picture as people type it: one character a pixel. */
final class TextGrid {
  /** The four shades in order, then transparency. */
  private static final String SYMBOLS = ".-+#_";

  private static final Shade[] SHADES = Shade.values();

  private TextGrid() {}

  /** The text of one of this package's own files. */
  static String resource(String name) {
    try (InputStream in = TextGrid.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Sprite read(byte[] file) {
    String text = new String(file, TextFiles.charsetOf(file));
    if (text.indexOf('\0') >= 0) {
      throw new BadArtException("this is neither a PNG nor a text grid; save it as a PNG");
    }
    return parse(text);
  }

  static Sprite parse(String text) {
    List<String> rows = new ArrayList<>();
    Iterator<String> lines = text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      String row = line.strip();
      if (row.isEmpty() || row.startsWith("//")) {
        continue;
      }
      checkSymbols(row, number, line.indexOf(row));
      if (row.length() > Sprite.MAX_SIDE || rows.size() == Sprite.MAX_SIDE) {
        throw mistake(
            "line %d: the picture is over the limit of %d pixels a side", number, Sprite.MAX_SIDE);
      }
      if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
        throw mistake(
            "line %d: this row has %d pixels but the first has %d; make them the same length",
            number, row.length(), rows.get(0).length());
      }
      rows.add(row);
    }
    if (rows.isEmpty()) {
      throw new BadArtException("the picture is empty; type rows of . - + # and _");
    }
    return Sprite.of(
        rows.get(0).length(),
        rows.size(),
        (x, y) -> {
          int symbol = SYMBOLS.indexOf(rows.get(y).charAt(x));
          return symbol < SHADES.length ? SHADES[symbol] : null;
        });
  }

  private static void checkSymbols(String row, int line, int indent) {
    for (int i = 0; i < row.length(); i++) {
      int symbol = row.codePointAt(i);
      if (SYMBOLS.indexOf(symbol) < 0) {
        throw mistake(
            "line %d, column %d: %s is not a pixel; use . - + # (light to dark) or _ (transparent)",
            line, indent + i + 1, describe(symbol));
      }
    }
  }

  private static String describe(int symbol) {
    if (Character.isWhitespace(symbol)) {
      return "a blank";
    }
    return Character.isISOControl(symbol) || Character.getType(symbol) == Character.FORMAT
        ? String.format(Locale.ROOT, "U+%04X", symbol)
        : "'" + Character.toString(symbol) + "'";
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private static BadArtException mistake(String format, Object... values) {
    return new BadArtException(String.format(Locale.ROOT, format, values));
  }

  static String format(Sprite sprite) {
    StringBuilder grid = new StringBuilder();
    for (int y = 0; y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        Shade shade = sprite.at(x, y);
        grid.append(SYMBOLS.charAt(shade == null ? SHADES.length : shade.ordinal()));
      }
      grid.append('\n');
    }
    return grid.toString();
  }
}

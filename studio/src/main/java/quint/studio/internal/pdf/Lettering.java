package quint.studio.internal.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * A document's one font, and the measuring of text in it. It is the Liberation Sans that comes with
 * PDFBox, so it is the same on every machine and has accented Latin, Greek and Cyrillic letters.
 */
public final class Lettering {
  /** The distance between lines, for each point of size. */
  public static final float LEADING = 1.3f;

  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final float UNITS = 1000;

  private final PDType0Font font;
  private final CmapLookup glyphs;
  private final Set<String> lacked = new TreeSet<>();

  Lettering(PDDocument document) throws IOException {
    try (InputStream in = PDDocument.class.getResourceAsStream(FILE)) {
      TrueTypeFont file =
          new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(in, FILE)));
      // Ligatures would keep a reader from finding or copying words such as "first".
      file.setEnableGsub(false);
      glyphs = file.getUnicodeCmapLookup();
      font = PDType0Font.load(document, file, true);
    }
  }

  /** The text as it will print: on one line, with a question mark for each letter that it lacks. */
  public String printable(String text) {
    StringBuilder printable = new StringBuilder();
    Normalizer.normalize(text, Normalizer.Form.NFC)
        .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
        .replaceAll("\\p{Cf}", "")
        .codePoints()
        .forEach(c -> printable.appendCodePoint(orQuestionMark(c)));
    return printable.toString();
  }

  /** The characters that have had to be replaced so far. */
  public String lacked() {
    return String.join("", lacked);
  }

  private int orQuestionMark(int character) {
    if (glyphs.getGlyphId(character) != 0) {
      return character;
    }
    lacked.add(Character.toString(character));
    return '?';
  }

  /** In points. */
  public float width(String text, float size) throws IOException {
    return font.getStringWidth(printable(text)) * size / UNITS;
  }

  /** Lines no wider than {@code width}, broken at spaces, or inside a word that is too long. */
  public List<String> wrap(String text, float size, float width) throws IOException {
    List<String> lines = new ArrayList<>();
    String rest = printable(text).strip();
    while (!rest.isEmpty()) {
      int end = fitting(rest, size, width);
      int space = rest.lastIndexOf(' ', end);
      int cut = end < rest.length() && space > 0 ? space : Math.max(1, end);
      lines.add(rest.substring(0, cut));
      rest = rest.substring(cut).strip();
    }
    return lines;
  }

  /** The text, ending in an ellipsis if it is wider than {@code width}. */
  public String shortened(String text, float size, float width) throws IOException {
    String line = printable(text);
    return fitting(line, size, width) == line.length()
        ? line
        : line.substring(0, fitting(line, size, width - width("…", size))) + "…";
  }

  PDType0Font font() {
    return font;
  }

  private int fitting(String line, float size, float width) throws IOException {
    float used = 0;
    for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      used += font.getStringWidth(Character.toString(line.codePointAt(at))) * size / UNITS;
      if (used > width) {
        return at;
      }
    }
    return line.length();
  }
}

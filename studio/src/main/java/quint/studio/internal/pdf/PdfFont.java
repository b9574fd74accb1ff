package quint.studio.internal.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
 * PDFBox, so it is the same on every machine and has accented Latin, Greek, Cyrillic and Hebrew
 * letters.
 */
public final class PdfFont {
  /** The distance between lines, for each point of size. */
  public static final float LEADING = 1.3f;

  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final float UNITS = 1000;

  private final PDType0Font typeface;
  private final CmapLookup glyphs;
  private final Set<String> missing = new TreeSet<>();

  PdfFont(PDDocument document) throws IOException {
    try (InputStream in = PDDocument.class.getResourceAsStream(FILE)) {
      TrueTypeFont file =
          new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(in, FILE)));
      // Ligatures would keep a reader from finding or copying words such as "first".
      file.setEnableGsub(false);
      glyphs = file.getUnicodeCmapLookup();
      typeface = PDType0Font.load(document, file, true);
    }
  }

  /** One line as it is drawn: from left to right, with a question mark for each missing letter. */
  String printable(String text) {
    return withGlyphs(TextDirection.visualOrder(oneLine(text), TextDirection.isRightToLeft(text)));
  }

  private static String oneLine(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
        .replaceAll("[\\p{Cf}&&[^\\u200E]]", "");
  }

  private String withGlyphs(String text) {
    StringBuilder known = new StringBuilder();
    text.replace(TextDirection.LEFT_TO_RIGHT_MARK, "")
        .codePoints()
        .forEach(c -> known.appendCodePoint(orQuestionMark(c)));
    return known.toString();
  }

  /** Names the characters that have had to be replaced so far, if any have. */
  public Optional<String> warning() {
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the PDF's font lacks these characters, which are printed as \"?\": "
                + String.join("", missing));
  }

  private int orQuestionMark(int character) {
    if (glyphs.getGlyphId(character) != 0) {
      return character;
    }
    missing.add(Character.toString(character));
    return '?';
  }

  /** In points. */
  public float width(String text, float size) throws IOException {
    return typeface.getStringWidth(printable(text)) * size / UNITS;
  }

  /** Lines no wider than {@code width}, broken at spaces, or inside a word that is too long. */
  public List<String> wrap(String text, float size, float width) throws IOException {
    List<String> lines = new ArrayList<>();
    String mark = TextDirection.mark(text);
    String rest = oneLine(text).strip();
    while (!rest.isEmpty()) {
      int end = fitting(rest, size, width);
      int space = rest.lastIndexOf(' ', end);
      int cut =
          end < rest.length() && space > 0 ? space : Math.max(rest.offsetByCodePoints(0, 1), end);
      lines.add(mark + rest.substring(0, cut));
      rest = rest.substring(cut).strip();
    }
    return lines;
  }

  /** The text, ending in an ellipsis if it is wider than {@code width}. */
  public String shortened(String text, float size, float width) throws IOException {
    String line = oneLine(text);
    return fitting(line, size, width) == line.length()
        ? text
        : TextDirection.mark(text)
            + line.substring(0, fitting(line, size, width - width("…", size)))
            + "…";
  }

  PDType0Font typeface() {
    return typeface;
  }

  private int fitting(String line, float size, float width) throws IOException {
    float used = 0;
    for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      String letter = withGlyphs(Character.toString(line.codePointAt(at)));
      used += typeface.getStringWidth(letter) * size / UNITS;
      if (used > width) {
        return at;
      }
    }
    return line.length();
  }
}

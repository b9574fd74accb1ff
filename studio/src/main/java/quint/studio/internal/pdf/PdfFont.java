package quint.studio.internal.pdf;

import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * A document's one font, and the measuring of text in it. It is the Liberation Sans that comes with
 * PDFBox, so it is the same on every machine and has accented Latin, Greek, Cyrillic and Hebrew
 * letters. Any others are {@link SystemLetters}.
 */
public final class PdfFont {
  /** The distance between lines, for each point of size. */
  public static final float LEADING = 1.3f;

  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final float UNITS = 1000;
  private static final Pattern GAPS = Pattern.compile("[\\p{Cc}\\p{Z}]+");

  /**
   * All that is invisible, but for the left-to-right mark and the two that join or part letters.
   */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cf}\\uFE00-\\uFE0F&&[^\\u200C-\\u200E]]");

  private final PDType0Font typeface;
  private final CmapLookup glyphs;
  private final SystemLetters system;
  private final Map<Integer, Float> letterWidths = new HashMap<>();
  private final Set<String> missing = new TreeSet<>();

  PdfFont(PDDocument document) throws IOException {
    try (InputStream in = PDDocument.class.getResourceAsStream(FILE)) {
      byte[] bytes = Objects.requireNonNull(in, FILE).readAllBytes();
      TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(bytes));
      // Ligatures would keep a reader from finding or copying words such as "first".
      file.setEnableGsub(false);
      glyphs = file.getUnicodeCmapLookup();
      typeface = PDType0Font.load(document, file, true);
      system = new SystemLetters(bytes);
    }
  }

  /**
   * One line as the font draws it: from left to right, with a question mark for each missing
   * letter.
   */
  String printable(String text) {
    return withGlyphs(TextDirection.visualOrder(oneLine(text), TextDirection.isRightToLeft(text)))
        .replaceAll("\\p{Cf}", "");
  }

  /** The shape of a line that the font can't draw, starting at a point on its baseline. */
  Optional<Shape> outline(String text, float size, float x, float y) {
    float scale = size / SystemLetters.SIZE;
    return bySystem(text)
        .map(line -> line.getOutline(new AffineTransform(scale, 0, 0, scale, x, y)));
  }

  private Optional<TextLayout> bySystem(String text) {
    String line = withGlyphs(oneLine(text));
    return line.codePoints().allMatch(this::isOwn)
        ? Optional.empty()
        : Optional.of(system.set(line, TextDirection.isRightToLeft(text)));
  }

  private static String oneLine(String text) {
    String spaced = GAPS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ");
    return INVISIBLE.matcher(spaced).replaceAll("");
  }

  private String withGlyphs(String text) {
    StringBuilder known = new StringBuilder();
    text.codePoints().forEach(c -> known.appendCodePoint(orQuestionMark(c)));
    return known.toString();
  }

  /** Names the characters that have had to be replaced so far, if any have. */
  public Optional<String> warning() {
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "this computer's fonts lack these characters, which are printed as \"?\": "
                + String.join("", missing));
  }

  private boolean isOwn(int character) {
    return glyphs.getGlyphId(character) != 0 || Character.getType(character) == Character.FORMAT;
  }

  private int orQuestionMark(int character) {
    if (isOwn(character) || system.has(character)) {
      return character;
    }
    missing.add(Character.toString(character));
    return '?';
  }

  /** In points. */
  public float width(String text, float size) throws IOException {
    Optional<TextLayout> set = bySystem(text);
    return set.isPresent()
        ? set.get().getAdvance() * size / SystemLetters.SIZE
        : typeface.getStringWidth(printable(text)) * size / UNITS;
  }

  /** Lines no wider than {@code width}, broken between words, or inside a word that is too long. */
  public List<String> wrap(String text, float size, float width) throws IOException {
    List<String> lines = new ArrayList<>();
    String mark = TextDirection.mark(text);
    String rest = oneLine(text).strip();
    while (!rest.isEmpty()) {
      int end = fitting(rest, size, width);
      int gap = end < rest.length() ? lastGap(rest, end) : end;
      int cut = gap > 0 ? gap : Math.max(rest.offsetByCodePoints(0, 1), end);
      lines.add(mark + rest.substring(0, cut).strip());
      rest = rest.substring(cut).strip();
    }
    return lines;
  }

  /** The last place up to {@code end} where a word ends. Chinese and Thai have no space there. */
  private int lastGap(String line, int end) {
    int space = line.lastIndexOf(' ', end);
    if (line.substring(space + 1, line.offsetByCodePoints(end, 1))
        .codePoints()
        .allMatch(this::isOwn)) {
      return space;
    }
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.forLanguageTag("th"));
    breaks.setText(line);
    return Math.max(space, breaks.preceding(line.offsetByCodePoints(end, 1)));
  }

  /** The text, ending in an ellipsis if it is wider than {@code width}. */
  public String shortened(String text, float size, float width) throws IOException {
    String line = oneLine(text);
    return width(text, size) <= width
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
      used += letterWidth(line.codePointAt(at)) * size;
      if (used > width) {
        return at;
      }
    }
    return line.length();
  }

  private float letterWidth(int character) throws IOException {
    Float width = letterWidths.get(character);
    if (width == null) {
      width = width(Character.toString(character), 1);
      letterWidths.put(character, width);
    }
    return width;
  }
}

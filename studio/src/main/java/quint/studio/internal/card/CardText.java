package quint.studio.internal.card;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.studio.internal.pdf.PdfFont;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.TextStyle;

/**
 * A card's keywords, text and reminders, broken into lines that share some room with its picture.
 *
 * @param misfit what had to be given up, if anything
 */
record CardText(List<Line> lines, @Nullable Misfit misfit) {
  private static final float MARGIN = 4;
  private static final float BETWEEN_PARAGRAPHS = 0.3f;

  /** A line, whose top is this far below that of the first. */
  record Line(String text, TextStyle style, float top) {}

  /** Sizes of letters to try, from the largest, while this much is kept for the picture. */
  private record Attempt(float picture, float largest, float smallest, @Nullable Misfit misfit) {}

  private static final List<Attempt> ATTEMPTS =
      List.of(
          new Attempt(100, 10, 8.5f, null),
          new Attempt(70, 8.5f, 7.5f, null),
          new Attempt(40, 7.5f, 6.5f, null),
          new Attempt(40, 8, 6.5f, Misfit.REMINDERS),
          new Attempt(0, 7, 5, Misfit.PICTURE));

  static CardText fit(PdfFont font, CardFace face, float width, float room) throws IOException {
    List<Line> lines = List.of();
    for (Attempt attempt : ATTEMPTS) {
      for (float size = attempt.largest(); size >= attempt.smallest(); size -= 0.5f) {
        lines = set(font, face, attempt.misfit() == null, size, width);
        CardText text = new CardText(lines, attempt.misfit());
        if (text.height() <= room - attempt.picture()) {
          return text;
        }
      }
    }
    List<Line> kept = new ArrayList<>(lines);
    kept.removeIf(line -> line.top() + line.style().lineHeight() > room - 2 * MARGIN);
    if (!kept.isEmpty()) {
      Line last = kept.remove(kept.size() - 1);
      kept.add(
          new Line(
              font.shortened(last.text() + "…", last.style().size(), width),
              last.style(),
              last.top()));
    }
    return new CardText(kept, Misfit.TEXT);
  }

  private static List<Line> set(
      PdfFont font, CardFace face, boolean reminds, float size, float width) throws IOException {
    List<Line> lines = new ArrayList<>();
    add(font, lines, List.of(face.keywords()), TextStyle.bold(size), width);
    add(font, lines, face.text().lines().toList(), TextStyle.plain(size), width);
    add(
        font,
        lines,
        reminds ? face.reminders() : List.of(),
        TextStyle.faint(Math.max(6, size - 1.5f)),
        width);
    return lines;
  }

  private static void add(
      PdfFont font, List<Line> lines, List<String> paragraphs, TextStyle style, float width)
      throws IOException {
    for (String paragraph : paragraphs) {
      float top = lines.isEmpty() ? 0 : bottom(lines) + BETWEEN_PARAGRAPHS * style.size();
      for (String line : font.wrap(paragraph, style.size(), width)) {
        lines.add(new Line(line, style, top));
        top += style.lineHeight();
      }
    }
  }

  private static float bottom(List<Line> lines) {
    Line last = lines.get(lines.size() - 1);
    return last.top() + last.style().lineHeight();
  }

  /** With its margins. */
  float height() {
    return lines.isEmpty() ? 0 : bottom(lines) + 2 * MARGIN;
  }

  boolean leavesRoomForPicture() {
    return misfit != Misfit.PICTURE && misfit != Misfit.TEXT;
  }

  /** Draws it in the middle of a box. */
  void draw(PdfPage page, Rectangle2D.Float box) throws IOException {
    float top = box.y + (box.height - height()) / 2 + MARGIN;
    for (Line line : lines) {
      page.around(line.text(), line.style(), box.x + box.width / 2, top + line.top());
    }
  }

  /**
   * Draws a few words in the middle of a box: on one line if that makes them only a little smaller,
   * and else on several. Returns whether they are all there.
   */
  static boolean label(PdfPage page, String words, TextStyle largest, Rectangle2D.Float box)
      throws IOException {
    PdfFont font = page.font();
    float smallest = Math.max(4.5f, 0.4f * largest.size());
    float size =
        Math.min(largest.size(), (box.width - 0.5f) / Math.max(0.1f, font.width(words, 1)));
    List<String> lines = List.of(words);
    if (size < Math.max(smallest, 0.7f * largest.size())) {
      float onOneLine = size;
      size = largest.size();
      do {
        size -= 0.5f;
        lines = size <= onOneLine ? List.of(words) : font.wrap(words, size, box.width);
      } while (size > smallest
          && (lines.size() * size * 1.1f > box.height
              || (lines.size() > 1 && splitsAWord(font, words, size, box.width))));
    }
    int shown = Math.min(lines.size(), Math.max(1, (int) (box.height / (size * 1.1f))));
    float top = box.y + (box.height - shown * size * 1.1f) / 2 - size * 0.1f;
    for (int line = 0; line < shown; line++) {
      String end = line == shown - 1 && shown < lines.size() ? "…" : "";
      page.around(
          lines.get(line) + end,
          largest.sized(size),
          box.x + box.width / 2,
          top + line * size * 1.1f);
    }
    return shown == lines.size();
  }

  private static boolean splitsAWord(PdfFont font, String words, float size, float width)
      throws IOException {
    for (String word : words.split("[\\s\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]+", -1)) {
      if (font.width(word, size) > width) {
        return true;
      }
    }
    return false;
  }
}

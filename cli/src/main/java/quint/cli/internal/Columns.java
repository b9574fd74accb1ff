package quint.cli.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jline.utils.WCWidth;

/** Fits text to a terminal's columns, where an accent takes none and an ideograph two. */
public final class Columns {
  private Columns() {}

  static int width(String text) {
    return text.codePoints().map(Columns::width).sum();
  }

  /** The text, with an ellipsis in place of whatever does not fit. */
  public static String cut(String text, int width) {
    String safe = TextLine.of(text).toString();
    return width(safe) <= width ? safe : safe.substring(0, fitting(safe, 0, width - 1)) + "…";
  }

  /** Lines up cells in columns two spaces apart. The first row says how many there are. */
  public static List<TextLine> table(List<List<TextLine>> rows, IntPredicate isRightAligned) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    Arrays.setAll(widths, at -> rows.stream().mapToInt(row -> row.get(at).width()).max().orElse(0));
    List<TextLine> lines = new ArrayList<>();
    for (List<TextLine> row : rows) {
      TextLine line = TextLine.EMPTY;
      for (int at = 0; at < widths.length; at++) {
        TextLine cell =
            isRightAligned.test(at) ? row.get(at).rightAligned(widths[at]) : row.get(at);
        line = line.then(at == widths.length - 1 ? cell : cell.padded(widths[at] + 2));
      }
      lines.add(line);
    }
    return lines;
  }

  public static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int end = fitting(text, 0, width);
        end < text.length();
        end = fitting(text, start, width)) {
      int space = lastSpace(text, start, end);
      lines.add(text.substring(start, space > start ? space : end));
      start = space > start ? space + 1 : end;
    }
    lines.add(text.substring(start));
    return lines;
  }

  /** A space in a row of numbers, such as 3 4 5, is taken only if there is no other. */
  private static int lastSpace(String text, int start, int end) {
    int last = text.lastIndexOf(' ', end);
    int at = last;
    while (at > start && isDigit(text, at - 1) && isDigit(text, at + 1)) {
      at = text.lastIndexOf(' ', at - 1);
    }
    return at > start ? at : last;
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && Character.isDigit(text.charAt(at));
  }

  /** The index after the last character that fits. */
  private static int fitting(String text, int start, int width) {
    int end = start;
    for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
      used += width(text.codePointAt(end));
      if (used > width) {
        break;
      }
    }
    return end;
  }

  private static int width(int codePoint) {
    return Math.max(0, WCWidth.wcwidth(codePoint));
  }
}

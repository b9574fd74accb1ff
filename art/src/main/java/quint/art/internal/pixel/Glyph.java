package quint.art.internal.pixel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * A shape in one shade.
 *
 * @param top where its first row is, counted down from the top of a capital letter
 */
record Glyph(int top, List<String> rows) {
  /**
   * Reads a sheet: blocks parted by blank lines, each a line of names over their shapes side by
   * side. A name is kept as it is, but {@code U+0020} stands for that character.
   */
  static Map<String, Glyph> sheet(String resource) {
    Map<String, Glyph> glyphs = new LinkedHashMap<>();
    for (String block : TextGrid.resource(resource).split("\\R\\R+", -1)) {
      List<String[]> lines =
          block.lines().filter(l -> !l.startsWith("//")).map(l -> l.split(" +")).toList();
      for (int i = 0; !lines.isEmpty() && i < lines.get(0).length; i++) {
        int column = i;
        String name = lines.get(0)[i];
        glyphs.put(
            name.startsWith("U+")
                ? Character.toString(Integer.parseInt(name.substring(2), 16))
                : name,
            new Glyph(0, lines.stream().skip(1).map(line -> line[column]).toList()));
      }
    }
    return glyphs;
  }

  int width() {
    return rows.get(0).length();
  }

  int bottom() {
    return top + rows.size();
  }

  boolean has(int x, int y) {
    return x >= 0 && x < width() && y >= top && y < bottom() && rows.get(y - top).charAt(x) == '#';
  }

  /** Thickens each stroke to the right, except where that would close a gap. */
  Glyph bold() {
    return trace(
        width() + 1, top, bottom(), (x, y) -> has(x, y) || (has(x - 1, y) && !has(x + 1, y)));
  }

  Glyph lowered(int by) {
    return new Glyph(top + by, rows);
  }

  /** This letter under an accent. A tall letter drops a repeated row to make room. */
  Glyph under(Glyph accent) {
    Glyph letter = firstInkedRow() == 0 ? shortened() : this;
    return letter.with(accent.lowered(letter.firstInkedRow() - 1 - accent.bottom()));
  }

  /** Both shapes, centred on each other. */
  Glyph with(Glyph other) {
    int width = Math.max(width(), other.width());
    int mine = (width - width()) / 2;
    int theirs = (width - other.width() + 1) / 2;
    return trace(
        width,
        Math.min(top, other.top),
        Math.max(bottom(), other.bottom()),
        (x, y) -> has(x - mine, y) || other.has(x - theirs, y));
  }

  private Glyph shortened() {
    for (int y = 1; y < rows.size(); y++) {
      if (rows.get(y).contains("#") && rows.get(y).equals(rows.get(y - 1))) {
        List<String> fewer = new ArrayList<>(rows);
        fewer.remove(y);
        return new Glyph(top + 1, fewer);
      }
    }
    return this;
  }

  private int firstInkedRow() {
    return top + (int) rows.stream().takeWhile(row -> !row.contains("#")).count();
  }

  private static Glyph trace(int width, int top, int bottom, BiPredicate<Integer, Integer> shape) {
    List<String> rows = new ArrayList<>();
    for (int y = top; y < bottom; y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < width; x++) {
        row.append(shape.test(x, y) ? '#' : '.');
      }
      rows.add(row.toString());
    }
    return new Glyph(top, rows);
  }
}

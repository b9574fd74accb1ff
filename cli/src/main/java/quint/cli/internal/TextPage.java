package quint.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The lines of a report, which are added from the top: headings, paragraphs and tables. */
public final class TextPage {
  private final int columns;
  private final List<TextLine> lines = new ArrayList<>();

  public TextPage(int columns) {
    this.columns = columns;
  }

  public int columns() {
    return columns;
  }

  public List<TextLine> lines() {
    return List.copyOf(lines);
  }

  public void add(TextLine line) {
    lines.add(line);
  }

  public void addAll(List<TextLine> more) {
    lines.addAll(more);
  }

  public void gap() {
    lines.add(TextLine.EMPTY);
  }

  /** After a gap. */
  public void heading(String text) {
    gap();
    paragraph(text, Style.STRONG);
  }

  /** Nothing is added for an empty text. */
  public void paragraph(String text, Style style) {
    if (!text.isEmpty()) {
      paragraph(TextLine.EMPTY, text, style);
    }
  }

  /** A text beside a margin, whose later lines start under its first. */
  public void paragraph(TextLine margin, String text, Style style) {
    lines.addAll(margin.thenWrapped(text, style, columns));
  }

  /** A remark on what is above it. */
  public void note(String text) {
    paragraph(TextLine.indent(2), text, Style.FAINT);
  }

  /**
   * A table after a gap, with its title over the first column. Nothing is added if it has no rows.
   */
  public void table(
      String title,
      List<String> headings,
      Stream<List<TextLine>> rows,
      IntPredicate isRightAligned) {
    List<TextLine> top =
        Stream.concat(
                Stream.of(TextLine.of(title, Style.STRONG)),
                headings.stream().map(heading -> TextLine.of(heading, Style.FAINT)))
            .toList();
    List<List<TextLine>> all = Stream.concat(Stream.of(top), rows).toList();
    if (all.size() > 1) {
      gap();
      lines.addAll(Columns.table(all, isRightAligned));
    }
  }

  /** A table of some things against one another. Columns beyond so many go into further tables. */
  public <T> void crossTable(
      String title,
      List<T> all,
      int across,
      Function<T, String> heading,
      Function<T, TextLine> name,
      BiFunction<T, T, TextLine> cell) {
    for (int from = 0; from < all.size(); from += across) {
      List<T> part = all.subList(from, Math.min(from + across, all.size()));
      table(
          title,
          part.stream().map(heading).toList(),
          all.stream()
              .map(
                  one ->
                      Stream.concat(
                              Stream.of(name.apply(one)),
                              part.stream().map(other -> cell.apply(one, other)))
                          .toList()),
          column -> column > 0);
    }
  }
}

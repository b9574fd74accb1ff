package quint.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.internal.words.ControlCharacters;

/** One line of styled text that knows how many columns it takes. Immutable. */
public final class TextLine {
  public static final TextLine EMPTY = new TextLine(List.of());

  /** Prints as a space, but a line is never broken at it. */
  public static final char NBSP = '\u00a0';

  private record Span(String text, Style style) {}

  private final List<Span> spans;

  private TextLine(List<Span> spans) {
    this.spans = spans;
  }

  public static TextLine of(String text) {
    return EMPTY.then(text);
  }

  public static TextLine of(String text, Style style) {
    return EMPTY.then(text, style);
  }

  public TextLine then(String text) {
    return then(text, Style.PLAIN);
  }

  /** This line and more text, in which a line break or a tab becomes a space. */
  public TextLine then(String text, Style style) {
    return then(new TextLine(List.of(new Span(flat(text), style))));
  }

  public TextLine then(TextLine more) {
    return new TextLine(Stream.concat(spans.stream(), more.spans.stream()).toList());
  }

  public int width() {
    return spans.stream().mapToInt(span -> Columns.width(span.text())).sum();
  }

  /** With spaces after it, if it is narrower than this. */
  public TextLine padded(int width) {
    return then(indent(width - width()));
  }

  /** With spaces before it, if it is narrower than this. */
  public TextLine rightAligned(int width) {
    return indent(width - width()).then(this);
  }

  public TextLine centred(int width) {
    return indent((width - width()) / 2).then(this).padded(width);
  }

  /** A line of this many spaces, to start an indented one with. */
  public static TextLine indent(int width) {
    return of(" ".repeat(Math.max(0, width)));
  }

  /** This line and then a text broken at spaces, whose later lines start under its first. */
  public List<TextLine> thenWrapped(String text, Style style, int width) {
    int indent = width();
    List<TextLine> lines = new ArrayList<>();
    for (String part : Columns.wrap(flat(text), Math.max(20, width - indent))) {
      lines.add((lines.isEmpty() ? this : indent(indent)).then(part, style));
    }
    return lines;
  }

  String render(boolean colour) {
    return spans.stream()
        .map(span -> colour ? span.style().paint(span.text()) : span.text())
        .collect(Collectors.joining())
        .replace(NBSP, ' ');
  }

  /** The text without its styles. */
  @Override
  public String toString() {
    return render(false);
  }

  private static String flat(String text) {
    return ControlCharacters.escaped(text.replace('\n', ' ').replace('\t', ' '));
  }
}

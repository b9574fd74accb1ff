package quint.effects.internal.yaml;

import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** A file's lines, for turning the parser's zero-based marks into spots. */
final class Lines {
  private final String file;
  private final String text;
  private int line;
  private int start;
  private String current;

  Lines(String file, String text) {
    this.file = file;
    this.text = text;
    this.current = lineAt(0);
  }

  /** Quick when lines are asked for in order, as they are. Past the end, gives the last line. */
  SourcePosition spot(int wanted, int column) {
    if (wanted < line) {
      line = 0;
      start = 0;
      current = lineAt(0);
    }
    while (line < wanted && start + current.length() < text.length()) {
      start += current.length() + 1;
      current = lineAt(start);
      line++;
    }
    return new SourcePosition(file, line + 1, column + 1, current);
  }

  /** The spot of a mark of the parser's, or else the first. */
  SourcePosition spot(Optional<Mark> mark) {
    return mark.isPresent() ? spot(mark.get().getLine(), mark.get().getColumn()) : spot(0, 0);
  }

  /** The spot of the character with this index among the text's code points. */
  SourcePosition spotOf(int codePoint) {
    int at = text.offsetByCodePoints(0, Math.min(codePoint, text.codePointCount(0, text.length())));
    int lineEnds = (int) text.chars().limit(at).filter(c -> c == '\n').count();
    return spot(lineEnds, at - text.lastIndexOf('\n', at - 1) - 1);
  }

  /** The start of the nearest line above that is not blank or a comment, or else of the first. */
  SourcePosition above(SourcePosition below) {
    List<String> earlier = text.lines().limit(below.line() - 1).map(String::strip).toList();
    int at = Math.max(0, earlier.size() - 1);
    while (at > 0 && (earlier.get(at).isEmpty() || earlier.get(at).startsWith("#"))) {
      at--;
    }
    return spot(at, 0);
  }

  private String lineAt(int from) {
    int end = text.indexOf('\n', from);
    return text.substring(from, end < 0 ? text.length() : end);
  }
}

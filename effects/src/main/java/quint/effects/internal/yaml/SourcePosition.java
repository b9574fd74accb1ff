package quint.effects.internal.yaml;

import quint.effects.BadInput;
import quint.effects.Problem;

/**
 * A place in a file, with line and column counted from 1, and the text of that line.
 *
 * @param cell in a sheet, whose lines are its rows, what the column is called; else empty
 */
public record SourcePosition(String file, int line, int column, String source, String cell) {
  public SourcePosition(String file, int line, int column, String source) {
    this(file, line, column, source, "");
  }

  public boolean isInSheet() {
    return !cell.isEmpty();
  }

  public Problem problem(String message) {
    String where = isInSheet() ? "row " + line + ", column " + cell + ": " : "";
    return new Problem(file, line, column, where + message, source);
  }

  /** To be thrown. */
  public BadInput error(String message) {
    return new BadInput(problem(message));
  }

  /** The spot that many characters further along the line. */
  public SourcePosition plus(int columns) {
    return isInSheet() ? this : new SourcePosition(file, line, column + columns, source);
  }
}

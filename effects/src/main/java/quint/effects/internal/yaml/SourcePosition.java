package quint.effects.internal.yaml;

import quint.effects.BadInput;
import quint.effects.Problem;

/** A place in a file, with line and column counted from 1, and the text of that line. */
public record SourcePosition(String file, int line, int column, String source) {
  public Problem problem(String message) {
    return new Problem(file, line, column, message, source);
  }

  /** To be thrown. */
  public BadInput error(String message) {
    return new BadInput(problem(message));
  }

  /** The spot that many characters further along the line. */
  public SourcePosition plus(int columns) {
    return new SourcePosition(file, line, column + columns, source);
  }
}

package quint.effects;

/**
 * One thing that is wrong in a file.
 *
 * @param line from 1, or 0 if the problem is with the whole file
 * @param column from 1, or 0 if it is not known
 * @param message what is wrong, and what to do about it
 * @param source the line as it is written, or empty
 */
public record Problem(String file, int line, int column, String message, String source) {
  private static final int WIDTH = 100;

  /** A problem with a whole file. */
  public static Problem in(String file, String message) {
    return new Problem(file, 0, 0, message, "");
  }

  /** {@code file:line:column: message}. */
  public String headline() {
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "") + ": " + message;
  }

  /** The headline, then the line itself with a mark under the column. */
  @Override
  public String toString() {
    if (source.isBlank()) {
      return headline();
    }
    int at = Math.min(Math.max(column - 1, 0), source.length());
    int from = Math.max(0, at - WIDTH + 20);
    String shown =
        source.substring(from, Math.min(source.length(), from + WIDTH)).replace('\t', ' ');
    return headline()
        + "\n    "
        + shown
        + (column > 0 ? "\n    " + " ".repeat(at - from) + "^" : "");
  }
}

package quint.effects.internal.yaml;

import java.util.Optional;

/** Closes the quotes and brackets that a line leaves open. */
final class Unclosed {
  private static final String OPENERS = "[{";
  private static final String CLOSERS = "]}";

  /** A quote mark opens a value only after one of these; elsewhere it is an apostrophe. */
  private static final String BEFORE_A_VALUE = "[{,:";

  private Unclosed() {}

  /**
   * The line with everything closed that it opens from an index on, and without its comment. Empty
   * if nothing is open, or if it closes a bracket with the wrong sort.
   */
  static Optional<String> closed(String line, int from) {
    StringBuilder closers = new StringBuilder();
    char last = ':';
    int at = from;
    for (; at < line.length() && !line.startsWith(" #", at); at++) {
      char c = line.charAt(at);
      if ((c == '"' || c == '\'') && BEFORE_A_VALUE.indexOf(last) >= 0) {
        int end = line.indexOf(c, at + 1);
        if (end < 0) {
          return Optional.of(closeQuote(line.stripTrailing(), c, closers.toString()));
        }
        at = end;
      } else if (OPENERS.indexOf(c) >= 0) {
        closers.insert(0, CLOSERS.charAt(OPENERS.indexOf(c)));
      } else if (CLOSERS.indexOf(c) >= 0) {
        if (closers.isEmpty() || closers.charAt(0) != c) {
          return Optional.empty();
        }
        closers.deleteCharAt(0);
      }
      last = c == ' ' ? last : c;
    }
    return closers.isEmpty() ? Optional.empty() : Optional.of(line.substring(0, at) + closers);
  }

  /** The brackets around the quote may well have been closed, inside it. */
  private static String closeQuote(String line, char quote, String closers) {
    int end = line.length() - (line.endsWith(closers) ? closers.length() : 0);
    return line.substring(0, end) + quote + closers;
  }
}

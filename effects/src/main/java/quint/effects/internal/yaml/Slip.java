package quint.effects.internal.yaml;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.Problem;

/**
 * A common slip that stops the parser, with its line put right so that the mistakes after it can be
 * found too.
 *
 * @param sure whether the mended line is what was meant, and not just something that parses
 */
record Slip(Problem problem, String mended, boolean sure) {
  private static final Pattern NO_SPACE = Pattern.compile("( *(?:- +)?[\\p{L}\\d_-]+:)([^ ].*)");
  private static final Pattern TWO_COLONS =
      Pattern.compile("( *(?:- +)?([\\p{L}\\d_-]+): +)([^\"'{\\[].*)");

  /** Up to where a line's value starts. The group is what stands before its key. */
  private static final Pattern VALUE =
      Pattern.compile("( *+(?:- ++)?+)(?:[^\"'{\\[:]++: ++)?+(?=[\"'{\\[])");

  private static final Set<String> TEXT_KEYS = Set.of("text", "ask", "name", "title", "about");

  /** The slip behind the parser's complaint, if it is one of these. */
  static Optional<Slip> behind(Problem complaint, List<String> lines) {
    int at = complaint.line() - 1;
    String line = lines.get(at);
    if (complaint.message().equals(SyntaxErrors.OPEN_QUOTE)
        || complaint.message().startsWith(SyntaxErrors.OPEN_BRACKET)) {
      return unclosed(complaint, lines);
    }
    int above = at - 1;
    while (above > 0 && !saysSomething(lines.get(above))) {
      above--;
    }
    String previous = above < 0 ? "" : lines.get(above);
    if (line.indexOf('\t') >= 0) {

      String mended =
          " ".repeat(indent(previous) + (previous.strip().endsWith(":") ? 2 : 0)) + line.strip();
      return Optional.of(new Slip(complaint, mended, false));
    }
    // Without its space a key is text, which runs on until the parser meets the next line's colon.
    Optional<Slip> noSpace = noSpace(complaint.file(), at, line);
    if (noSpace.isPresent() || !complaint.message().equals(SyntaxErrors.STRAY_COLON)) {
      return noSpace;
    }
    Matcher colons = TWO_COLONS.matcher(line);
    if (colons.matches() && complaint.column() > colons.end(1)) {
      return Optional.of(
          new Slip(
              complaint,
              colons.group(1) + colons.group(3).replace(':', ','),
              TEXT_KEYS.contains(colons.group(2).toLowerCase(Locale.ROOT))));
    }
    return noSpace(complaint.file(), above, previous);
  }

  /** The text with this slip's line put right. */
  String mend(String text) {
    String[] lines = text.split("\n", -1);
    lines[problem.line() - 1] = mended;
    return String.join("\n", lines);
  }

  /** Only a value that can't be meant to go on in the next line is closed on its own. */
  private static Optional<Slip> unclosed(Problem complaint, List<String> lines) {
    String line = lines.get(complaint.line() - 1);
    Matcher value = VALUE.matcher(line);
    Optional<String> next =
        lines.stream().skip(complaint.line()).filter(Slip::saysSomething).findFirst();
    if (!value.lookingAt() || next.filter(more -> indent(more) > value.end(1)).isPresent()) {
      return Optional.empty();
    }
    // Between brackets, a quote with a comma in it may have been meant to end there.
    boolean sure =
        !complaint.message().equals(SyntaxErrors.OPEN_QUOTE)
            || complaint.column() == value.end() + 1
            || line.indexOf(',', complaint.column()) < 0;
    return Unclosed.closed(line, value.end()).map(mended -> new Slip(complaint, mended, sure));
  }

  private static boolean saysSomething(String line) {
    return !line.isBlank() && !line.strip().startsWith("#");
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static Optional<Slip> noSpace(String file, int at, String line) {
    Matcher key = NO_SPACE.matcher(line);
    if (!key.matches()) {
      return Optional.empty();
    }
    Problem problem =
        new Spot(file, at + 1, key.end(1), line)
            .problem("a space is needed after the colon in " + Names.quote(line.strip()));
    return Optional.of(new Slip(problem, key.group(1) + " " + key.group(2), true));
  }
}

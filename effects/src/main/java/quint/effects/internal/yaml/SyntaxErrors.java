package quint.effects.internal.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import quint.effects.Problem;

/** Rewords the parser's complaints for someone who has never heard of a block mapping. */
final class SyntaxErrors {
  static final String OPEN_BRACKET =
      "this bracket is never closed, or a comma is missing inside it";
  private static final String OPEN_QUOTE = "this quote is never closed";
  private static final String BACKSLASH =
      "a backslash has a meaning between double quotes. Use single quotes.";
  private static final Pattern NO_SPACE = Pattern.compile("( *(?:- +)?[\\p{L}\\d_-]+:)[^ ].*");
  private static final String CURLY_OPENERS = "\u201C\u201E\u2018";
  private static final String CURLY_CLOSERS = "\u201D\u201C\u2019";

  private SyntaxErrors() {}

  /**
   * The complaint, at the spot that needs mending.
   *
   * @param quoteEndingOn gives the start of a quote that ran on over several lines, to this one
   */
  static Problem explain(
      RuntimeException failure,
      StreamReader reader,
      Lines lines,
      IntFunction<Optional<SourcePosition>> quoteEndingOn) {
    if (failure instanceof ReaderException unreadable) {
      return lines
          .spotOf(unreadable.getPosition())
          .problem(
              String.format(
                  Locale.ROOT,
                  "there is a control character (U+%04X) here. Is this a text file?",
                  unreadable.getCodePoint()));
    }
    if (!(failure instanceof MarkedYamlEngineException marked)) {
      SourcePosition at = lines.spot(reader.getMark());
      return at.problem(
          at.source().contains("\\")
              ? BACKSLASH
              : "this is not valid YAML. If it is text, put it in quotes.");
    }
    SourcePosition at = lines.spot(marked.getProblemMark());
    SourcePosition start = lines.spot(marked.getContextMark().or(marked::getProblemMark));
    String problem = Objects.toString(marked.getProblem(), "");
    String context = Objects.toString(marked.getContext(), "");
    Optional<SourcePosition> runaway = quoteEndingOn.apply(at.line());
    if (runaway.isPresent()) {
      return runaway.get().problem(OPEN_QUOTE);
    } else if (at.source().indexOf('\t') >= 0) {
      return new SourcePosition(at.file(), at.line(), at.source().indexOf('\t') + 1, at.source())
          .problem("this line is indented with a tab. YAML needs spaces: use two for each level.");
    } else if (problem.contains("mapping values are not allowed")) {
      return missingSpace(at)
          .or(() -> isSecondColon(at) ? Optional.empty() : missingSpace(lines.above(at)))
          .orElse(
              at.problem(
                  "a colon can't stand here. If it is part of the text, put the text in quotes; if it follows a key, line the key up with the ones above."));
    } else if (context.contains("quoted scalar")) {
      return start.problem(problem.contains("escape") ? BACKSLASH : OPEN_QUOTE);
    } else if (context.contains("flow")) {
      boolean opensTheFile = start.line() == 1 && start.column() == 1;
      return start.problem(
          OPEN_BRACKET
              + " (noticed on line "
              + at.line()
              + ")"
              + (opensTheFile ? ". If this file is rich text, save it again as plain text." : ""));
    } else if (context.contains("simple key")) {
      return missingSpace(start)
          .orElse(start.problem("a colon and a space are needed after this key"));
    } else if (context.contains("block")) {
      return missingSpace(at)
          .orElse(
              at.problem(
                  "this doesn't line up with what is above it (from line "
                      + start.line()
                      + "). Check its indentation, its dash and its quotes."));
    }
    return at.problem("this is not valid YAML: " + problem + ". If it is text, put it in quotes.");
  }

  /**
   * Without its space a key is text, which runs on until the parser meets the next line's colon.
   */
  private static Optional<Problem> missingSpace(SourcePosition line) {
    Matcher key = NO_SPACE.matcher(line.source());
    return key.matches()
        ? Optional.of(
            line.plus(key.end(1) - line.column())
                .problem(
                    "a space is needed after the colon in " + Names.quote(line.source().strip())))
        : Optional.empty();
  }

  private static boolean isSecondColon(SourcePosition colon) {
    return colon.source().indexOf(':') < colon.column() - 1;
  }

  /** Curly quotes are only letters to YAML, so a comma, colon or # between them ends the value. */
  static void refuseCutCurlyQuote(String value, SourcePosition spot) {
    int opener = CURLY_OPENERS.indexOf(value.charAt(0));
    if (opener >= 0
        && value.indexOf(CURLY_CLOSERS.charAt(opener)) < 0
        && spot.source().indexOf(CURLY_CLOSERS.charAt(opener), spot.column()) >= 0) {
      throw spot.error(
          "curly quotes don't hold text together that has a comma, a colon or a # in it. Type straight ones: \"...\".");
    }
  }
}

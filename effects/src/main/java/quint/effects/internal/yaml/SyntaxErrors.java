package quint.effects.internal.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import quint.effects.Problem;

/** Rewords the parser's complaints for someone who has never heard of a block mapping. */
final class SyntaxErrors {
  static final String STRAY_COLON =
      "a colon can't stand here. If it is part of the text, put the text in quotes; if it follows a key, line the key up with the ones above.";

  static final String OPEN_QUOTE = "this quote is never closed";
  static final String OPEN_BRACKET = "this bracket is never closed";

  private static final String CURLY_OPENERS = "\u201C\u201E\u2018";
  private static final String CURLY_CLOSERS = "\u201D\u201C\u2019";

  private SyntaxErrors() {}

  /**
   * The complaint, at the spot that needs mending.
   *
   * @param quoteEndingOn gives the start of a quote that ran on over several lines, to this one
   */
  static Problem explain(
      YamlEngineException failure, Lines lines, IntFunction<Optional<Spot>> quoteEndingOn) {
    if (failure instanceof ReaderException reader) {
      return lines
          .spotOf(reader.getPosition())
          .problem(
              String.format(
                  Locale.ROOT,
                  "there is a control character (U+%04X) here. Is this a text file?",
                  reader.getCodePoint()));
    }
    if (!(failure instanceof MarkedYamlEngineException marked)) {
      return lines.spot(0, 0).problem("this is not YAML: " + failure.getMessage());
    }
    Spot at = lines.spot(marked.getProblemMark());
    Spot start = lines.spot(marked.getContextMark().or(marked::getProblemMark));
    String problem = Objects.toString(marked.getProblem(), "");
    String context = Objects.toString(marked.getContext(), "");
    Optional<Spot> runaway = quoteEndingOn.apply(at.line());
    if (runaway.isPresent()) {
      return runaway.get().problem(OPEN_QUOTE);
    } else if (at.source().indexOf('\t') >= 0) {
      return new Spot(at.file(), at.line(), at.source().indexOf('\t') + 1, at.source())
          .problem("this line is indented with a tab. YAML needs spaces: use two for each level.");
    } else if (problem.contains("mapping values are not allowed")) {
      return at.problem(STRAY_COLON);
    } else if (context.contains("quoted scalar")) {
      return start.problem(
          problem.contains("escape")
              ? "a backslash has a meaning between double quotes. Use single quotes."
              : OPEN_QUOTE);
    } else if (context.contains("flow")) {
      return start.problem(
          OPEN_BRACKET + ", or a comma is missing inside it (noticed on line " + at.line() + ")");
    } else if (context.contains("simple key")) {
      return start.problem("a colon and a space are needed after this key");
    } else if (context.contains("block")) {
      return at.problem(
          "this doesn't line up with what is above it (from line "
              + start.line()
              + "). Check its indentation, its dash and its quotes.");
    }
    return at.problem("this is not valid YAML: " + problem + ". If it is text, put it in quotes.");
  }

  /** Curly quotes are only letters to YAML, so a comma, colon or # between them ends the value. */
  static void refuseCutCurlyQuote(String value, Spot spot) {
    int opener = CURLY_OPENERS.indexOf(value.charAt(0));
    if (opener >= 0
        && value.indexOf(CURLY_CLOSERS.charAt(opener)) < 0
        && spot.source().indexOf(CURLY_CLOSERS.charAt(opener), spot.column()) >= 0) {
      throw spot.error(
          "curly quotes don't hold text together that has a comma, a colon or a # in it. Type straight ones: \"...\".");
    }
  }
}

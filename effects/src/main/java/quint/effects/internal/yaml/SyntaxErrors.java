package quint.effects.internal.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import quint.effects.Problem;

/** Rewords the parser's complaints for someone who has never heard of a block mapping. */
final class SyntaxErrors {
  static final String STRAY_COLON =
      "a colon can't stand here. If it is part of the text, put the text in quotes; if it follows a key, line the key up with the ones above.";

  private SyntaxErrors() {}

  static Problem explain(YamlEngineException failure, Lines lines) {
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
    Spot at = spot(marked.getProblemMark(), lines);
    Spot start = spot(marked.getContextMark().or(marked::getProblemMark), lines);
    String problem = Objects.toString(marked.getProblem(), "");
    String context = Objects.toString(marked.getContext(), "");
    if (at.source().indexOf('\t') >= 0) {
      return new Spot(at.file(), at.line(), at.source().indexOf('\t') + 1, at.source())
          .problem("this line is indented with a tab. YAML needs spaces: use two for each level.");
    } else if (problem.contains("mapping values are not allowed")) {
      return at.problem(STRAY_COLON);
    } else if (context.contains("quoted scalar")) {
      return start.problem(
          problem.contains("escape")
              ? "a backslash has a meaning between double quotes. Use single quotes."
              : "this quote is never closed");
    } else if (context.contains("flow")) {
      return start.problem(
          "this bracket is never closed, or a comma is missing inside it (noticed on line "
              + at.line()
              + ")");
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

  private static Spot spot(Optional<Mark> mark, Lines lines) {
    return mark.map(at -> lines.spot(at.getLine(), at.getColumn()))
        .orElseGet(() -> lines.spot(0, 0));
  }
}

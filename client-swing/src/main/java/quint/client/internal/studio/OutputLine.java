package quint.client.internal.studio;

import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.engine.Origin;

/**
 * A line in one of the studio's lists, which may lead to a place in a file.
 *
 * @param file as a problem or a trace names it, or empty
 */
record OutputLine(String text, String file, int line, int column) {
  static OutputLine of(String text) {
    return new OutputLine(text, "", 0, 0);
  }

  static OutputLine of(Problem problem, PackLocation location) {
    String file = location.shown(problem.file()).replaceFirst(".*[/\\\\]", "");
    return new OutputLine(
        file
            + (problem.line() > 0 && !PackPaths.isSheet(file) ? ", line " + problem.line() : "")
            + ": "
            + problem.message(),
        problem.file(),
        problem.line(),
        problem.column());
  }

  static OutputLine of(TracedEvent event, PackLocation location) {
    Origin origin = event.origin();
    if (origin == null) {
      return of(event.text());
    }
    String source =
        origin.step()
            + ", "
            + location.shown(origin.file())
            + (PackPaths.isSheet(origin.file()) ? " row " : " line ")
            + origin.line();
    return new OutputLine(
        event.text() + "   ← " + source, origin.file(), origin.line(), origin.column());
  }

  OutputLine asWarning() {
    return new OutputLine("Warning: " + text, file, line, column);
  }

  @Override
  public String toString() {
    return text;
  }
}

package quint.client.internal.studio;

import quint.effects.Problem;

/**
 * A line in one of the studio's lists, which may lead to a place in a file.
 *
 * @param file as a problem or a trace names it, or empty
 */
record Message(String text, String file, int line, int column) {
  static Message of(String text) {
    return new Message(text, "", 0, 0);
  }

  static Message of(Problem problem) {
    String file =
        problem
            .file()
            .substring(
                Math.max(problem.file().lastIndexOf('/'), problem.file().lastIndexOf('\\')) + 1);
    return new Message(
        file + (problem.line() > 0 ? ", line " + problem.line() : "") + ": " + problem.message(),
        problem.file(),
        problem.line(),
        problem.column());
  }

  @Override
  public String toString() {
    return text;
  }
}

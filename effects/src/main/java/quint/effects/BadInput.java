package quint.effects;

import java.util.List;
import java.util.stream.Collectors;

/** A file that people type or edit could not be read. The message lists every problem. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private final transient List<Problem> problems;

  /** For several problems, of which there must be at least one. */
  public BadInput(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  /** For a single problem. */
  public BadInput(Problem problem) {
    this(List.of(problem));
  }

  /** Each problem, with its file, line and column. */
  public List<Problem> problems() {
    return problems;
  }
}

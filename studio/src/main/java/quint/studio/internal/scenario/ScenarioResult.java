package quint.studio.internal.scenario;

import java.util.List;
import java.util.stream.Collectors;

/**
 * How one scenario went. A file that can't be read gives one failed result.
 *
 * @param line where the scenario starts, from 1, or 0 for the whole file
 * @param name its author's text, or empty
 * @param failure lines of plain text that say what went wrong; none if it passed
 */
public record ScenarioResult(String file, int line, String name, List<String> failure) {
  public ScenarioResult {
    failure = List.copyOf(failure);
  }

  public boolean passed() {
    return failure.isEmpty();
  }

  /** The place and the name, then the failure. */
  @Override
  public String toString() {
    return file
        + (line > 0 ? ":" + line : "")
        + " "
        + name
        + failure.stream().map(text -> "\n  " + text).collect(Collectors.joining());
  }
}

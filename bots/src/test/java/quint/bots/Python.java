package quint.bots;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the tests' Python programs, where there is a Python. */
final class Python {
  private static final boolean PRESENT = run("python3", "--version").isPresent();

  private Python() {}

  /** The seat of a script. A test that asks for one is skipped without Python. */
  static String seat(String script, Object... args) {
    assumeTrue(PRESENT, "python3 is not installed");
    return Stream.concat(Stream.of(script), Stream.of(args))
        .map(word -> "'" + word + "'")
        .collect(Collectors.joining(" ", "bot:python3 ", ""));
  }

  /** What a command prints, and then its exit status. Empty if there is no such program. */
  static Optional<String> run(String... words) {
    try {
      Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return Optional.of(output + "exit " + process.onExit().join().exitValue());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}

package quint.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the project's Python to the linters that are installed. {@code .ci/run} installs both. */
class PythonLintTest {
  @ParameterizedTest
  @ValueSource(strings = {"pyflakes3", "mypy --strict --cache-dir target/mypy"})
  void findsNothing(String tool) {
    Optional<String> found =
        Python.run((tool + " ../examples/bots src/test/resources").split(" ", -1));
    assumeTrue(found.isPresent(), tool + " is not installed");
    assertThat(found.get()).endsWith("exit 0");
  }
}

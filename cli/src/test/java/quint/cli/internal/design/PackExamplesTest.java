package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;

class PackExamplesTest {
  private static final Path PLUGIN = Path.of("../examples/plugin");

  @TempDir Path home;

  @Test
  void everyCardOfTheSamplerDoesWhatItsScenariosSay() {
    CommandRunner.Result result = new CommandRunner(home).run("test", "../examples/sampler");

    assertThat(result.status()).as(result.out()).isZero();
    assertThat(result.err()).as("cards that no scenario plays").isEmpty();
  }

  @Test
  void thePluginAddsItsStepOnlyWhenItsJarIsNamed() {
    Path classes = home.resolve("classes");
    Path jar = home.resolve("sort.jar");
    tool(
        "javac",
        "-proc:none",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes,
        PLUGIN.resolve("SortBoard.java"));
    tool("jar", "cf", jar, "-C", classes, ".", "-C", PLUGIN, "META-INF");
    CommandRunner session = new CommandRunner(home);

    assertThat(session.run("test", PLUGIN, "--plugin", jar).out()).contains("1 scenario passed");
    assertThat(session.run("check", PLUGIN, "--cards", "--plugin", jar).out())
        .contains("Sort your board from low to high.", "no errors and no warnings");
    assertThat(session.run("check", PLUGIN).err())
        .contains("unknown step \"sort-board\"", "--plugin");
  }

  private static void tool(String name, Object... args) {
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}

package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;
import quint.cli.ExamplePlugin;
import quint.effects.Packs;

class PackExamplesTest {
  private static final Path PLUGIN = Path.of("../examples/plugin");

  private static final String RULES_TEXT = "rules-text.txt";

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"sampler", "duel"})
  void everyCardOfTheCookbookDoesWhatItsScenariosSay(String pack) {
    CommandRunner.Result result = new CommandRunner(home).run("test", "../examples/" + pack);
    assertThat(result.status()).as(result.out()).isZero();
    assertThat(result.err()).as("cards that no scenario plays").isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sampler", "duel"})
  void theCookbooksCardsGetTheRulesTextThatItShows(String pack) throws IOException {
    List<String> lines =
        new Packs()
            .load("../examples/" + pack).rules().components().kinds().stream()
                .filter(kind -> !kind.isMarker() && !kind.text().isEmpty())
                .map(kind -> kind.name() + ": " + kind.text())
                .toList();
    Path fresh = Files.createDirectories(Path.of("target/cookbook", pack)).resolve(RULES_TEXT);

    assertThat(Files.write(fresh, lines))
        .as("if the new text is true and no worse: cp -r cli/target/cookbook/* examples/")
        .hasSameTextualContentAs(Path.of("../examples", pack, RULES_TEXT));
  }

  @Test
  void thePluginAddsItsStepOnlyWhenItsJarIsNamed() {
    Path jar = ExamplePlugin.jar(PLUGIN.resolve("SortBoard.java"), home);
    CommandRunner session = new CommandRunner(home);

    assertThat(session.run("test", PLUGIN, "--plugin", jar).out()).contains("1 scenario passed");
    assertThat(session.run("check", PLUGIN, "--cards", "--plugin", jar).out())
        .contains("Sort your board from low to high.", "no errors and no warnings");
    assertThat(session.run("check", PLUGIN).err())
        .contains("unknown step \"sort-board\"", "--plugin");
  }
}

package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;
import quint.effects.Packs;

class NewAndCheckTest {
  @TempDir Path home;

  private CommandRunner.Result run(Object... args) {
    return new CommandRunner(home).run(args);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deep/er", "Summer # 2", "___"})
  void aNewPackIsCleanAndItsTestPasses(String name) {
    Path pack = home.resolve(name);

    assertThat(run("new", pack).status()).isZero();

    assertThat(pack.resolve("pack.schema.json")).content().contains("choose-card");
    assertThat(run("check", pack).out()).contains("no errors and no warnings");
    assertThat(run("test", pack).out()).contains("1 scenario passed");
  }

  @Test
  void newOverwritesNothing() throws IOException {
    Path mine = write("mine/tests/cards.yaml", "my work");

    CommandRunner.Result result = run("new", home.resolve("mine"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("cards.yaml", "already there");
    assertThat(mine).hasContent("my work");
    assertThat(home.resolve("mine/pack.yaml")).doesNotExist();
  }

  @Test
  void aFolderOfPacksListsTheBrokenOneWithItsError() throws IOException {
    write("packs/bad/pack.yaml", "extends: abbey\ncards:\n  imp: {valeu: 3}");
    write("packs/good/pack.yaml", "extends: abbey");

    CommandRunner.Result result = run("check", home.resolve("packs"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("bad: 1 error", "good: no errors");
    assertThat(result.err())
        .contains("pack.yaml:3:9:", "  imp: {valeu: 3}", "Did you mean \"value\"?");
  }

  @Test
  void withNoArgumentThePacksOfTheTitleScreenAreListed() throws IOException {
    write("packs/bad/pack.yaml", "extends: abby");

    assertThat(CheckCommand.packsToCheck(List.of(), home))
        .startsWith(Packs.bundled().toArray(String[]::new))
        .contains(home.resolve("packs/bad").toString());
  }

  @Test
  @Tag("slow")
  void withNoArgumentThePacksOfTheTitleScreenAreChecked() throws IOException {
    write("packs/bad/pack.yaml", "extends: abby");

    assertThat(run("check").out()).contains("ok    abbey:", "bad: 1 error");
  }

  @Test
  void aMistakeInThePuzzleLadderIsAnError() throws IOException {
    write("mine/pack.yaml", "extends: abbey");
    Path ladder = write("mine/puzzles.yaml", "tiers:\n  - {name: One, truns: 1}");

    CommandRunner.Result result = run("check", home.resolve("mine"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(ladder + ":2:17:", "Did you mean \"turns\"?");
  }

  @Test
  void aFloodOfWarningsIsCutShort() throws IOException {
    StringBuilder yaml = new StringBuilder("extends: abbey\ncards:\n");
    for (int card = 0; card < 53; card++) {
      yaml.append("  c").append(card).append(": {supply: 1}\n");
    }

    CommandRunner.Result result = run("check", write("mine/pack.yaml", yaml.toString()));

    assertThat(result.out()).contains("53 warnings");
    assertThat(result.err()).contains("and 3 more warnings").doesNotContain("c52");
  }

  @Test
  void picturesThatWillNotBeShownAreWarnings() throws IOException {
    write("mine/pack.yaml", "extends: abbey");
    write("mine/art/abbot.txt", "##\n#?");
    write("mine/art/novise.txt", "##\n##");
    write("mine/art/prior.txt", "##\n##");

    CommandRunner.Result result = run("check", home.resolve("mine"));

    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("2 warnings");
    assertThat(result.err())
        .contains("abbot.txt: warning:", "line 2, column 2", "Did you mean \"novice\"?");
  }

  private Path write(String path, String text) throws IOException {
    Path file = home.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}

package quint.cli.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;
import quint.presenter.internal.LearnedFolder;

class TrainCommandTest {
  @TempDir Path home;

  /** What is learned is remembered for as long as the tests run, so each has a game of its own. */
  private Path pack(String name, int target) throws IOException {
    Path folder = Files.createDirectory(home.resolve(name));
    Files.writeString(
        folder.resolve("pack.yaml"),
        """
        format: 2
        counters: {height: {}}
        goal: {when: my.height >= %d}
        cards: {rope: {}}
        turn: [choose-number: 3, change: {my.height: number}, check-goal]
        """
            .formatted(target));
    return folder;
  }

  private CommandRunner.Result run(Object... words) {
    return new CommandRunner(home).run(words);
  }

  @Test
  void aTrainingThatIsContinuedEndsAsOneThatWasNotAndSaysWhatItGained() throws IOException {
    Path whole = pack("whole", 7);
    Path parts = pack("parts", 7);

    CommandRunner.Result first = run("train", whole, "--rounds", 3, "--threads", 2);
    run("train", parts, "--rounds", 2, "--threads", 1, "--games", 0);
    CommandRunner.Result second = run("train", parts, "--rounds", 1, "--threads", 1);

    assertThat(parts.resolve("learned.yaml"))
        .hasSameTextualContentAs(whole.resolve("learned.yaml"));
    assertThat(first.err()).contains("Round 3 of 3");
    assertThat(first.out()).containsPattern("now, against random +wins").doesNotContain("before");
    assertThat(second.out()).contains("in 3 rounds").containsPattern("now, against before +wins");
    assertThat(run("simulate", "--pack", whole, "--games", 2).err()).isEmpty();
  }

  @Test
  void withoutAFileTheyLearnFirstOnceAndKeepItInTheUsersFolder() throws IOException {
    Path pack = pack("bare", 8);

    CommandRunner.Result first = run("simulate", "--pack", pack, "--games", 4);
    CommandRunner.Result second = run("simulate", "--pack", pack, "--games", 4);

    assertThat(first.err()).contains("The computer players are learning bare.");
    assertThat(second.err()).isEmpty();
    assertThat(second.out()).isEqualTo(first.out()).contains("what they have learned");
    assertThat(pack.resolve("learned.yaml")).doesNotExist();
    try (Stream<Path> kept = Files.list(home.resolve("learned"))) {
      String key = kept.findAny().orElseThrow().getFileName().toString().replace(".yaml", "");
      assertThat(new LearnedFolder(home, Assertions::fail).find(key)).isPresent();
    }
  }

  @Test
  void aFileFromBeforeTheRulesChangedIsLearnedAgainBeforePlay() throws IOException {
    Path pack = pack("changed", 9);
    run("train", pack, "--rounds", 1, "--games", 0);
    Files.writeString(
        pack.resolve("pack.yaml"), Files.readString(pack.resolve("pack.yaml")).replace("9", "10"));

    CommandRunner.Result result = run("play", "--pack", pack, "--player1", "classic");

    assertThat(result.status()).isZero();
    assertThat(result.err())
        .contains("learning changed again, since its rules or options have changed");
  }

  @Test
  void aDamagedFileIsReportedAndIgnoredAndNotReplacedUnasked() throws IOException {
    Path pack = pack("damaged", 11);
    Files.write(
        pack.resolve("learned.yaml"), new byte[] {'a', 'b', (byte) 0xFF, (byte) 0xC0, ':', '['});

    CommandRunner.Result result = run("simulate", "--pack", pack, "--games", 2);

    assertThat(result.status()).isZero();
    assertThat(result.err())
        .contains("The learned.yaml of damaged is ignored, since it is damaged.");
    assertThat(run("train", pack, "--rounds", 1).err()).contains("add --force");
    assertThat(run("train", pack, "--rounds", 1, "--force").status()).isZero();
  }

  @Test
  void aPackWithNoFolderOfItsOwnIsRefused() throws IOException {
    Path single = Files.copy(pack("single", 12).resolve("pack.yaml"), home.resolve("single.yaml"));

    assertThat(run("train", "abbey").err()).contains("write ./abbey");
    assertThat(run("train", single).err()).contains("Put it in a folder of its own");
  }
}

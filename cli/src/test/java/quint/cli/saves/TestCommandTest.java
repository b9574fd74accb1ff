package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;

class TestCommandTest {
  @TempDir Path folder;

  @Test
  void aBundledPacksScenariosAreRunByName() {
    CommandRunner.Result result =
        new CommandRunner(folder).run("test", "Abbey", "--only", "PILGRIM");

    assertThat(result.status()).isZero();
    assertThat(result.out())
        .startsWith("ok    Pilgrim only takes its slot  abbey/tests/cards.yaml:")
        .endsWith("1 scenario passed.\n");
  }

  @Test
  void aFailureIsPrintedWithItsPlaceAndTheStatusIsOne() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            """
            - {name: Right, given: {player1: {hand: [pilgrim]}}, expect: {winner: none}}
            - {name: Wrong, given: {player1: {hand: [pilgrim]}}, expect: {winner: player1}}
            """);
    CommandRunner.Result result = new CommandRunner(folder).run("test", file);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("FAIL  Wrong  " + file + ":2", "expected: player1", "play-card")
        .endsWith("1 failed, 1 passed.\n");
  }

  @Test
  void runningNothingIsNotAPass() {
    assertThat(new CommandRunner(folder).run("test", "abbey", "--only", "joker").status())
        .isEqualTo(1);
    assertThat(new CommandRunner(folder).run("test", folder).status()).isEqualTo(1);
    assertThat(new CommandRunner(folder).run("test", "abey").err())
        .contains("Did you mean \"abbey\"?");
  }
}

package quint.client.internal.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.effects.Pack;
import quint.presenter.internal.view.GameResult.Outcome;

class ScoresTest {
  private static final Pack ABBEY = WindowDriver.PACKS.load("abbey");
  private static final Pack GOLF = WindowDriver.PACKS.load("golf");

  @TempDir Path home;

  /** Each call is a new run of the program. */
  private Scores scores() {
    return new Scores(
        new Settings(
            home,
            Runnable::run,
            trouble -> {
              throw new AssertionError(trouble);
            }));
  }

  @Test
  void eachPackHasItsOwnRecordAndAGameForOneCounts() {
    assertThat(scores().add(ABBEY, 1, Level.EASY, Outcome.WIN))
        .containsExactly("Your first win against Easy!", "Abbey against Easy: 1 won, 0 lost");
    assertThat(scores().add(ABBEY, 2, Level.EASY, Outcome.WIN)).startsWith("2 wins in a row!");
    assertThat(scores().add(GOLF, 3, null, Outcome.LOSS)).containsExactly("Golf: 0 won, 1 lost");
    scores().add(ABBEY, 4, Level.EASY, Outcome.DRAW);
    assertThat(scores().add(ABBEY, 5, Level.EASY, Outcome.WIN))
        .containsExactly("Abbey against Easy: 3 won, 0 lost, 1 drawn");
    assertThat(scores().games()).map(Scores.Game::title).containsExactly("Abbey", "Golf");
    assertThat(scores().of(Scores.Game.of(GOLF), Level.EASY).isEmpty()).isTrue();
  }

  @Test
  void aHintMarksItsOwnGameEvenAfterARestart() {
    scores().hinted(-7);
    assertThat(scores().add(ABBEY, 8, Level.EASY, Outcome.WIN))
        .endsWith("Abbey against Easy: 1 won, 0 lost");
    assertThat(scores().add(ABBEY, -7, Level.HARD, Outcome.WIN))
        .endsWith("Abbey against Hard: 1 won (1 with hints), 0 lost");
    assertThat(scores().add(ABBEY, -7, Level.HARD, Outcome.WIN))
        .startsWith("Your first win against Hard without hints!");
  }

  @Test
  void theFirstReleasesCountsGoOnInTheirOwnKeysAndNoWinIsCalledTheFirst() throws IOException {
    Path file = Files.copy(Path.of("../fixtures/1/settings.yaml"), home.resolve("settings.yaml"));
    assertThat(scores().add(ABBEY, 1, Level.CLASSIC, Outcome.WIN))
        .containsExactly("Abbey against Classic: 1 won, 0 lost");
    assertThat(scores().overall(Level.CLASSIC).summary()).isEqualTo("8 won, 8 lost, 9 drawn");
    assertThat(file).content().contains("record-classic-wins: 8\n", "record-easy-wins: 4\n");
  }
}

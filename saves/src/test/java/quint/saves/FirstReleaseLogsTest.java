package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;

/**
 * Plays the games in {@code fixtures/1/logs} again from their seeds and answers. That holds every
 * event, and the order of the answers and of the rolls, on which each save depends.
 */
class FirstReleaseLogsTest {
  private static final Path FOLDER = Path.of("../fixtures/1");

  @ParameterizedTest
  @CsvSource({
    "abbey, saves/abbey-finished.jsonl",
    "broadside, saves/broadside.jsonl",
    "feast, saves/feast.jsonl",
    "sampler, saves/sampler.jsonl",
    "duel, pack/duel",
    "runs, pack/runs",
    "rows, pack/rows"
  })
  void theSameSeedsAndAnswersGiveTheSameEvents(String name, String packIn) throws IOException {
    Path source = FOLDER.resolve(packIn);
    Pack pack =
        Files.isDirectory(source)
            ? TestGames.PACKS.load(source)
            : TestGames.FILES.open(source).pack();
    Path recorded = FOLDER.resolve("logs/" + name + ".log");
    List<String> replayed =
        RecordedGame.replay(pack.rules().underRevision(1), Files.readAllLines(recorded));
    Path today = Files.createDirectories(Path.of("target/logs")).resolve(name + ".log");

    assertThat(Files.write(today, replayed)).hasSameTextualContentAs(recorded);
  }
}

package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;
import quint.effects.Packs;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.GameFiles;

/** Each file in saves/examples does what its comment says. */
class SaveExamplesTest {
  private static final Path EXAMPLES = Path.of("../saves/examples");

  @TempDir Path home;

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(EXAMPLES)) {
      return files.filter(file -> !file.endsWith("README.md")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void everyExampleIsListedAndPlaysToAnEnd(Path file) throws IOException {
    Path save = home.resolve("on.jsonl");
    CommandRunner.Result played =
        run("play", "--load", file, "--player1", "classic", "--player2", "classic", "--save", save);

    assertThat(played.status()).as(played.err()).isZero();
    assertThat(run("show", save, "--json").json().get("winner").isTextual()).isTrue();
    assertThat(Files.readString(EXAMPLES.resolve("README.md")))
        .contains("`" + file.getFileName() + "`");
  }

  @ParameterizedTest
  @CsvSource({
    "win-in-one.yaml, bellringer cellarer pilgrim almoner scribe",
    "win-by-ability.yaml, bellringer gardener=4 pilgrim almoner prior=7",
    "make-room.yaml, novice gardener bellringer cellarer pilgrim",
    "novice-chain.yaml, novice gardener bellringer cellarer pilgrim",
    "mid-ability.yaml, pilgrim almoner scribe prior abbot"
  })
  void theWinIsFound(String file, String board) {
    JsonNode outcome = pick(file);

    assertThat(outcome.get("winner").asText()).isEqualTo("player1");
    assertThat(outcome.get("player1")).map(JsonNode::asText).containsExactly(board.split(" "));
  }

  @Test
  void theBlockIsFoundAndEveryOtherMoveLoses() {
    JsonNode outcomes = json("outcomes", "block.yaml").get("outcomes");

    assertThat(pick("block.yaml").get("player2")).hasSize(4);
    assertThat(outcomes)
        .hasSizeGreaterThan(6)
        .allMatch(
            outcome -> outcome.get("winner").isNull() == (outcome.get("player2").size() == 4));
  }

  @Test
  void theForcedDiscardIsTheOpponentsChoice() {
    JsonNode table = json("show", "forced-discard.yaml");

    assertThat(table.get("active").asText()).isEqualTo("player1");
    assertThat(table.at("/pending/player").asText()).isEqualTo("player2");
    assertThat(pick("forced-discard.yaml").get("player2"))
        .map(JsonNode::asText)
        .containsExactly("gardener", "bellringer", "cellarer");
  }

  @Test
  void theDrawReshuffles() {
    Transcript start =
        new GameFiles(new Packs()).open(EXAMPLES.resolve("reshuffle.yaml")).transcript();
    Table after = start.answered(0).answered(1).table();

    assertThat(start.table().cards(Pile.of(PlayerId.PLAYER1, Zone.DECK))).isEmpty();
    assertThat(after.cards(Pile.of(PlayerId.PLAYER1, Zone.DECK))).hasSize(12);
    assertThat(after.cards(Pile.of(PlayerId.PLAYER1, Zone.DISCARD))).isEmpty();
  }

  @Test
  void tradedCopiesAreNotDealtAgain() {
    JsonNode table = json("show", "after-trades.yaml");

    assertThat(table.at("/player1/deck"))
        .hasSize(13)
        .map(JsonNode::asText)
        .doesNotContain("scribe");
    assertThat(table.at("/player2/hand"))
        .map(JsonNode::asText)
        .containsExactly("abbot", "novice", "gardener");
  }

  @Test
  void theLastTurnEndsInADraw() {
    assertThat(json("outcomes", "last-turn.yaml").findValuesAsText("winner")).containsOnly("draw");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mid-ability.yaml", "unfinished.jsonl"})
  void aGameCanStopInsideAnAbility(String file) {
    assertThat(json("show", file).at("/pending/source").asText()).isEqualTo("abbot");
  }

  @Test
  void theRecordedGameIsStillPlayedMoveForMove() {
    Path recorded = EXAMPLES.resolve("finished.jsonl");
    Path again = home.resolve("again.jsonl");
    GameFiles files = new GameFiles(new Packs());

    assertThat(run("play", "--load", recorded, "--at", 0, "--save", again).status()).isZero();
    assertThat(files.open(again).transcript().events())
        .isEqualTo(files.open(recorded).transcript().events());
  }

  private JsonNode pick(String file) {
    JsonNode explained = json("explain", file);
    return explained.get("moves").get(explained.get("chosen").asInt()).get("outcome");
  }

  private JsonNode json(String command, String file) {
    return run(command, EXAMPLES.resolve(file), "--json").json();
  }

  private CommandRunner.Result run(Object... args) {
    return new CommandRunner(home).run(args);
  }
}

package quint.cli.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.CommandRunner;

class ExplainReasonsTest {
  @TempDir Path home;

  @Test
  void theTextNamesTheThreatAndDrawsTheLine() throws IOException {
    assertThat(explain("--move", "pilgrim, slot 1", "--steps").out())
        .containsSubsequence(
            "In Player 2's hand: Gardener",
            "Play Pilgrim at the left end",
            "It loses at once if Player 2 holds Gardener (4",
            "Player 2: Play Gardener left of Bellringer",
            "2 Player 2 plays Gardener",
            "│  Gardener  ││ Bellringer │");
  }

  @Test
  void theJsonHasTheThreatTheBeliefsAndTheComparison() throws IOException {
    JsonNode json =
        explain("--json", "--move", "prior, slot 1, their almoner", "--versus", "pilgrim").json();

    assertThat(json.at("/reasons/meets/cards"))
        .hasToString("[{\"holder\":\"player2\",\"pile\":\"hand\",\"card\":\"gardener\"}]");
    assertThat(json.at("/reasons/meets/chance").asDouble())
        .isCloseTo(1 - 120.0 / 220, within(0.02));
    assertThat(json.at("/beliefs/0/chances/gardener")).isEqualTo(json.at("/reasons/meets/chance"));
    assertThat(json.at("/reasons/line/0/table/player2/hand")).hasToString("[\"?\",\"?\",\"?\"]");
    assertThat(json.at("/versus/move/text").asText()).startsWith("Play Pilgrim");
    assertThat(json.at("/versus/verdict").asText()).isEqualTo("better");
    assertThat(json.get("ranked_by").asText()).isEqualTo("score");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "99 | there is no move 99; --versus goes from 1 to",
        "abbot | is not an answer here",
        "pilgrim, slot 1, yes | the move is over before",
        "[] | takes a move's number, or its answers"
      })
  void aMoveThatIsNoneIsRefused(String move, String message) throws IOException {
    CommandRunner.Result result = explain("--versus", move);

    assertThat(result.status()).isNotZero();
    assertThat(result.err().replaceAll("\\s+", " ")).contains(message);
  }

  /** Two of player 2's twelve unseen cards are Gardeners, and either wins. */
  private CommandRunner.Result explain(Object... options) throws IOException {
    Path position =
        Files.writeString(
            home.resolve("position.yaml"),
            """
        player1: {board: [novice, novice], hand: [pilgrim, prior]}
        player2: {board: [bellringer, cellarer, pilgrim, almoner], discard: [novice, novice], hand: [abbot, scribe, prior]}
        """);
    return new CommandRunner(home)
        .run(
            Stream.concat(Stream.of("explain", position, "--think", 0.2), Stream.of(options))
                .toArray());
  }
}

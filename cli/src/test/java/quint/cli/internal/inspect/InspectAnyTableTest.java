package quint.cli.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;

class InspectAnyTableTest {
  @TempDir Path home;
  private Path position;

  @BeforeEach
  void theLastTrickOfHearts() throws IOException {
    position = home.resolve("position.yaml");
    Files.writeString(
        position,
        """
        format: 2
        pack: hearts
        options: {target: 1}
        whole: true
        active: player3
        player1: {hand: [two-of-clubs, three-of-clubs]}
        player2: {hand: [four-of-clubs, queen-of-spades]}
        player3: {hand: [ace-of-clubs, ace-of-diamonds], taken: [two-of-hearts]}
        player4: {hand: [five-of-clubs, six-of-clubs]}
        table: {phase: tricks}
        """);
  }

  @Test
  void showHasEveryHolderAndPileAndScoresOnlyAtTheEnd() {
    JsonNode before = run("show", position, "--json").json();
    Path save = home.resolve("game.jsonl");
    run(
        "play",
        "--tui",
        "--pack",
        "crazy-eights",
        "--players",
        3,
        "--player1",
        "classic",
        "--seed",
        1,
        "--save",
        save);
    JsonNode after = run("show", save, "--json").json();

    assertThat(before.get("players").asInt()).isEqualTo(4);
    assertThat(before.get("scores").isNull()).isTrue();
    assertThat(before.at("/player3/taken")).hasToString("[\"two-of-hearts\"]");
    assertThat(before.at("/table/trick")).hasToString("[]");
    assertThat(after.get("scores")).hasSize(3);
    assertThat(run("show", save).out())
        .containsPattern("Classic 2 and Classic 3.* \\(scores \\d+, \\d+, \\d+\\)");
    assertThat(run("replay", save, "--review", "--player", 3, "--think", 0.01).out())
        .contains("Classic 3's chance of winning")
        .doesNotContain("Classic 2's chance");
  }

  @Test
  void outcomesSayWhatChanges() {
    assertThat(run("outcomes", position).out())
        .contains("2 outcomes", "Player 3's hand −A♣; trick +A♣");
    assertThat(run("outcomes", position, "--json").json().at("/outcomes/0/piles/table/trick"))
        .hasToString("[\"ace-of-clubs\"]");
  }

  @Test
  void explainHasEverybodysDistanceAndShowsNoOtherHand() {
    JsonNode json = run("explain", position, "--json").json();

    assertThat(json.get("distance").fieldNames())
        .toIterable()
        .containsExactly("player1", "player2", "player3", "player4");
    assertThat(json.get("moves").findValuesAsText("text"))
        .containsExactlyInAnyOrder("Play Ace of Clubs", "Play Ace of Diamonds");
    assertThat(json.at("/moves/0/outcome/piles/player2/hand")).hasToString("[\"?\",\"?\"]");
    assertThat(run("explain", position).out())
        .contains("nearest opponent's distance")
        .doesNotContain("Q♠");
  }

  private CommandRunner.Result run(Object... args) {
    return new CommandRunner(home).run(args);
  }
}

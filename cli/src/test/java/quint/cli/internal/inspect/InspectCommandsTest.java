package quint.cli.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;
import quint.effects.Packs;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;
import quint.saves.internal.GameFiles;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

class InspectCommandsTest {
  private static final String GARDENER = "player1: {board: [pilgrim], hand: [gardener]}\n";

  @TempDir Path home;

  @Test
  void showsAPositionAsTypedWithItsFirstPrompt() throws IOException {
    JsonNode table =
        run("show", file("player1: {board: [pilgrim=4], hand: [prior, abbot]}"), "--json").json();
    assertThat(table.fieldNames())
        .toIterable()
        .containsExactly(
            "turn", "active", "winner", "events", "pending", "player1", "player2", "table",
            "players", "scores");
    assertThat(table.at("/player1/board")).hasToString("[\"pilgrim=4\"]");
    assertThat(table.at("/player1/deck")).hasSize(15);
    assertThat(table.at("/pending/answers/1").asText()).isEqualTo("Abbot (9), your hand");
    assertThat(table.get("winner").isNull()).isTrue();
  }

  @Test
  void showsNoPromptForATableThatChangesBeforeAnythingIsAsked() throws IOException {
    JsonNode table = run("show", file("player1: {hand: [pilgrim]}"), "--json").json();
    assertThat(table.at("/player1/hand")).hasToString("[\"pilgrim\"]");
    assertThat(table.get("pending").isNull()).isTrue();
  }

  @Test
  void showsAnyMomentOfASave() {
    Path save = played("easy", "classic");
    JsonNode end = run("show", save, "--json").json();
    assertThat(end.get("winner").asText()).startsWith("player");
    assertThat(run("show", save, "--at", 0, "--json").json().at("/player1/deck")).hasSize(18);
    assertThat(run("show", save, "--at", end.get("events").asInt() + 1).status()).isEqualTo(1);
    assertThat(run("show", save).out()).contains("Easy against Classic", "★ winner");
  }

  @Test
  void badInputNamesThePlaceAndExitsWithOne() throws IOException {
    Path bad = file("player1:\n  board: [pilgrm]\n");
    CommandRunner.Result result = run("outcomes", bad);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(bad + ":2:11", "pilgrim").doesNotContain("\tat ");
    assertThat(run("show", home.resolve("missing.yaml")).status()).isEqualTo(1);
  }

  @Test
  void aLongDistanceStandsApartFromTheName() throws IOException {
    Files.writeString(
        home.resolve("far.yaml"), "extends: abbey\ngoal: {when: turn > 90, distance: 114}");
    assertThat(run("explain", file("pack: far.yaml\n" + GARDENER)).out())
        .contains("Player 1 114 away");
  }

  @Test
  void listsOutcomesOnALineForEachFile() throws IOException {
    assertThat(
            run(
                    "outcomes",
                    "--json",
                    file("player1: {hand: [pilgrim]}"),
                    file("player1: {hand: []}"))
                .out())
        .isEqualTo(
            """
            {"outcomes":[{"player1":["pilgrim"],"player2":[],"winner":null}]}
            {"outcomes":[{"player1":[],"player2":[],"winner":null}]}
            """);
  }

  @Test
  void editingTheGardenerInACopyOfThePackChangesTheGame() throws IOException {
    String abbey = new Packs().load("abbey").text("pack.yaml").orElseThrow();
    Path copy = Files.createDirectory(home.resolve("copy"));
    Files.writeString(copy.resolve("pack.yaml"), abbey.replace("by: 2", "by: 3"));

    assertThat(run("outcomes", "--json", file(GARDENER)).out())
        .contains("pilgrim=7")
        .doesNotContain("pilgrim=8");
    assertThat(run("outcomes", "--json", file("pack: copy\n" + GARDENER)).out())
        .contains("pilgrim=8")
        .doesNotContain("pilgrim=7");
    assertThat(gardenersRises("abbey")).contains(2).doesNotContain(3);
    assertThat(gardenersRises(copy)).contains(3);
  }

  @Test
  void explainsMovesBestFirstWithTheDistances() throws IOException {
    Path position =
        file("player1: {board: [gardener, bellringer, cellarer, almoner], hand: [prior, pilgrim]}");
    JsonNode explained = run("explain", position, "--json").json();
    assertThat(explained.get("distance")).hasToString("{\"player1\":2,\"player2\":10}");
    assertThat(explained.at("/moves/" + explained.get("chosen") + "/outcome/winner").asText())
        .isEqualTo("player1");
    assertThat(explained.get("moves").findValues("score"))
        .extracting(JsonNode::asInt)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(run("explain", position).out())
        .contains("nearest 2 3 4 5 6: insert 5 after slot 3 (2)")
        .containsPattern("▶ +1 +win +Play Pilgrim between Cellarer and Almoner");
    assertThat(run("explain", file(GARDENER), "--ai", "expert", "--think", 0.02).out())
        .contains("imagined game");
  }

  @Test
  void explainNamesTheCardOfAChangeThatDoesNothing() throws IOException {
    JsonNode explained =
        run("explain", file("player1: {board: [abbot], hand: [gardener]}"), "--json").json();

    assertThat(explained.get("moves").findValuesAsText("text"))
        .contains(
            "Play Gardener left of Abbot, choose \"+2 to one of yours\", pick Player 1's Abbot");
  }

  @Test
  void explainHasTheSameKeysForEveryLevel() throws IOException {
    for (String level : List.of("easy", "expert")) {
      JsonNode explained =
          run("explain", file(GARDENER), "--json", "--ai", level, "--think", 0.02).json();

      assertThat(explained.fieldNames())
          .toIterable()
          .containsExactly(
              "distance",
              "chosen",
              "moves",
              "player",
              "ai",
              "reason",
              "complete",
              "ranked_by",
              "reasons",
              "beliefs",
              "versus");
      assertThat(explained.get("moves"))
          .allSatisfy(
              move ->
                  assertThat(move.fieldNames())
                      .toIterable()
                      .containsExactly(
                          "text",
                          "score",
                          "outcome",
                          "distance",
                          "rank",
                          "in_pool",
                          "answers",
                          "win_chance",
                          "games",
                          "guessed",
                          "margin",
                          "games_ended",
                          "turns_ahead",
                          "basis"));
    }
  }

  @Test
  void explainsTheDecisionsThatWereReallyMade() {
    Path save = played("classic", "easy");
    Transcript game = new GameFiles(new Packs()).open(save).transcript();
    int previousTurn = 0;
    for (Transcript.Decision decision : game.decisions()) {
      if (decision.turn() > previousTurn && decision.turn() <= 4) {
        JsonNode explained = run("explain", save, "--at", decision.at(), "--json").json();
        assertThat(explained.at("/moves/" + explained.get("chosen") + "/answers/0").asInt())
            .isEqualTo(decision.answer() + 1);
      }
      previousTurn = decision.turn();
    }
    assertThat(previousTurn).isGreaterThan(4);
  }

  @Test
  void savesADecisionAsATestFromAnyPointOfIt() {
    Path save = played("classic", "classic");
    Path tests = home.resolve("tests.yaml");
    List<Transcript.Decision> decisions =
        new GameFiles(new Packs()).open(save).transcript().decisions();
    decisions
        .subList(8, 11)
        .forEach(each -> run("explain", save, "--at", each.at(), "--save-test", tests));
    run("explain", save, "--save-test", tests);
    assertThat(ScenarioSuite.find(new Packs(), tests.toString()).run())
        .hasSize(4)
        .allMatch(ScenarioResult::passed);

    run("explain", save, "--at", decisions.get(8).at(), "--save-test", tests, "--forbid");
    assertThat(run("test", tests).status()).isEqualTo(1);
    assertThat(run("explain", save, "--save-test", save).err()).contains("left as it is");
  }

  @Test
  void twoWordsLeadFromAnOddMoveInTheTerminalToATestThatFails() {
    Path save = home.resolve("game.jsonl");
    Path test = home.resolve("odd move.yaml");

    String out =
        new CommandRunner(home)
            .typing("why", "why " + test, "why " + save)
            .run("play", "--player1", "classic", "--player2", "human", "--seed", 4, "--save", save)
            .out();

    assertThat(out)
        .containsSubsequence(
            "turn 1, as Classic sees it",
            "The pick, as it is made in this game",
            "Saved as a test");
    assertThat(run("test", test).out()).contains("FAIL  Turn 1: never");
    assertThat(run("explain", save).err()).contains("For the computer's last one, add --at 43");
  }

  @Test
  void replayPrintsTheGameWithTheNumbersForAt() {
    assertThat(run("replay", played("easy", "classic")).out())
        .containsPattern("Turn 1: Easy ─+\n +43  Easy plays")
        .containsPattern("(Easy|Classic) wins\\.");
  }

  @Test
  void aReviewGivesEachMomentWithItsReasonAndACommandThatPlaysItAgain() throws IOException {
    Path missed =
        file(
            "player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, abbot]}\nanswers: [pilgrim, slot 1]");
    String review = run("replay", missed, "--review", "--player", 1, "--think", 0.02).out();
    assertThat(review)
        .containsSubsequence(
            "100%  before 1",
            "after 1",
            "1. Turn 1: from 100% to",
            "played  Play Pilgrim left of Novice",
            "better  Play Pilgrim right of Cellarer, win",
            "why     The better move wins the game on the spot.",
            "again   quint play --load ",
            " --at 0 --player1 human --player2 classic");
    assertThat(run("replay", missed, "--review", "--player", 3).status()).isEqualTo(2);
    assertThat(run("replay", missed, "--player", 1).status()).isEqualTo(2);
  }

  @Test
  void anUnfinishedNetworkGameShowsOnlyTheLocalSeatsView() throws IOException {
    Position position =
        new Positions(new Packs())
            .read(
                file(
                    "active: player2\nplayer1: {hand: [prior]}\nplayer2: {hand: [pilgrim, abbot], deck: [novice, scribe]}\nanswers: [1]"));
    SaveHeader header =
        new SaveHeader(
            position.pack(),
            SavedSeat.human("Ann"),
            SavedSeat.remote("Bob"),
            new SaveHeader.Network(PlayerId.PLAYER1, Map.of()));
    Path save = home.resolve("lan.jsonl");
    Saves.write(save, header, position.transcript());

    assertThat(run("show", save, "--json").json().at("/player2/hand"))
        .hasToString("[\"?\",\"?\",\"?\"]");
    assertThat(run("replay", save).out()).contains("Bob draws 2 cards");
    for (String command :
        List.of(
            "show",
            "show --at 0",
            "show --position",
            "replay",
            "replay --review",
            "outcomes",
            "explain",
            "play --load")) {
      CommandRunner.Result result =
          run(Stream.concat(Stream.of(command.split(" ")), Stream.of(save)).toArray());
      assertThat(result.out() + result.err())
          .as(command)
          .isNotBlank()
          .doesNotContainIgnoringCase("abbot", "scribe");
    }
  }

  private List<Integer> gardenersRises(Object pack) {
    String game =
        run("play", "--player1", "random", "--player2", "random", "--seed", 1, "--pack", pack)
            .out();
    return Pattern.compile("Gardener raises .* from (\\d) to (\\d)")
        .matcher(game)
        .results()
        .map(found -> Integer.parseInt(found.group(2)) - Integer.parseInt(found.group(1)))
        .toList();
  }

  private Path played(String player1, String player2) {
    Path save = home.resolve("game.jsonl");
    run("play", "--player1", player1, "--player2", player2, "--seed", 4, "--save", save);
    return save;
  }

  private Path file(String position) throws IOException {
    return Files.writeString(Files.createTempFile(home, "position", ".yaml"), position);
  }

  private CommandRunner.Result run(Object... args) {
    return new CommandRunner(home).run(args);
  }
}

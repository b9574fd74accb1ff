package quint.cli.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;

class SimulateCommandTest {
  @TempDir Path home;

  @Test
  void theTotalsDependOnTheSeedAloneAndRangesAddUp() {
    JsonNode whole = totals("--games", 30, "--threads", 1);
    assertThat(whole.fieldNames())
        .toIterable()
        .containsExactly(
            "games",
            "a_wins",
            "b_wins",
            "draws",
            "first_player_wins",
            "turns",
            "median_turns",
            "entrants");
    assertThat(totals("--games", 30, "--threads", 2)).isEqualTo(whole);
    assertThat(totals("--games", 30, "--seed", 1)).isNotEqualTo(whole);
    JsonNode start = totals("--games", 11);
    JsonNode rest = totals("--games", 19, "--skip", 11, "--details");
    for (String key : List.of("a_wins", "b_wins", "draws", "first_player_wins", "turns")) {
      assertThat(start.get(key).asInt() + rest.get(key).asInt()).isEqualTo(whole.get(key).asInt());
    }
  }

  @Test
  void reportsFlagsWithGamesThatReplayAndComparesPacks() throws IOException {
    Path pack = Files.createDirectory(home.resolve("rigged"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        "extends: abbey\ncards:\n  miracle: {value: 5, copies: 2, play: [win]}\n");
    Path page = home.resolve("out.html");
    CommandRunner.Result result =
        new CommandRunner(home).run("simulate", "--games", 40, "--compare", pack, "--report", page);
    assertThat(result.out())
        .contains("first player wins", "played when held", "Gardener: +2 to one of yours")
        .containsPattern("dominant +Whoever plays Miracle wins 100.0%")
        .containsPattern("turns a game .* real");
    assertThat(page).content().contains("<svg", "Miracle");
    Path example = home.resolve("out-games/compared/dominant-miracle-1.jsonl");
    assertThat(new CommandRunner(home).run("replay", example).out()).contains("plays Miracle");
  }

  @Test
  void sweepsACardOfAFormat1Pack() {
    String text =
        new CommandRunner(home).run("simulate", "--sweep", "novice.value=1..2", "--games", 6).out();
    assertThat(text)
        .contains(
            "Abbey: Novice's value",
            "classic v classic, 6 games",
            "●",
            "The games are too few to tell")
        .containsPattern("1 +now +too few games");
    assertThat(text.lines()).allMatch(line -> line.length() <= 80);

    JsonNode sweep = totals("--sweep", "novice.value=1..2", "--games", 6);
    assertThat(sweep.get("settings").findValues("setting"))
        .extracting(JsonNode::intValue)
        .containsExactly(1, 2);
    assertThat(sweep.at("/settings/0/turns"))
        .isEqualTo(totals("--games", 6).get("turns"))
        .isNotEqualTo(sweep.at("/settings/1/turns"));
    assertThat(sweep.at("/settings/1/verdict").asText()).isEqualTo("unclear");
    assertThat(sweep.at("/settings/1/differences").findValuesAsText("measure")).contains("turns");
  }

  @Test
  void ctrlCPrintsWhatThereIs() {
    CommandRunner session = new CommandRunner(home).onATerminal();
    CompletableFuture<CommandRunner.Result> running =
        CompletableFuture.supplyAsync(
            () -> session.run("simulate", "--games", 1_000_000_000, "--json"));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> session.errSoFar().matches("(?s).* [1-9][0-9]*/.*"));
    assertThat(session.interrupt()).isTrue();
    assertThat(session.outSoFar()).as("printed before the process may end").endsWith("}\n");
    assertThat(running.join().json().get("games").asInt()).isBetween(1, 999_999_999);
    assertThat(running.join().err()).contains("stopped after");
  }

  @Test
  void entrantsAreListedInTheOrderGivenWithOrWithoutAReport() {
    String run = "--pack crazy-eights --seats random,classic,easy --games 30";
    JsonNode entrants = totals((Object[]) run.split(" ", -1)).get("entrants");

    assertThat(entrants.findValuesAsText("seat")).containsExactly("random", "classic", "easy");
    assertThat(entrants.get(1).get("wins").asInt())
        .isGreaterThan(entrants.get(0).get("wins").asInt());
    assertThat(entrants.get(1).get("mean_score").asDouble())
        .isLessThan(entrants.get(0).get("mean_score").asDouble());
    assertThat(totals((Object[]) (run + " --details").split(" ", -1)).get("entrants"))
        .isEqualTo(entrants);
    assertThat(totals("--games", 1).at("/entrants/0/mean_score").isNull()).isTrue();
  }

  @Test
  void partnersWinTogetherAndAreOneSide() {
    Path page = home.resolve("spades.html");

    String text =
        new CommandRunner(home)
            .run(
                "simulate",
                "--pack",
                "spades",
                "--set",
                "target=1",
                "--b",
                "random",
                "--games",
                4,
                "--report",
                page)
            .out();

    assertThat(text)
        .contains("classic v random v classic v random, target 1")
        .containsPattern("c \\(classic\\) wins +100.0%")
        .containsPattern("seats 1 and 3 win +50.0%")
        .containsPattern("b \\(random\\) scores +-\\d+.\\d +-\\d+.\\d to ")
        .doesNotContain("first player");
    assertThat(page).content().contains("seats 2 and 4 win", "Mean score of each entrant");
  }

  @Test
  void aPatienceHasNoDrawsOpponentOrFalseLoops() {
    String text = new CommandRunner(home).run("simulate", "--pack", "golf", "--games", 20).out();

    assertThat(text)
        .contains("classic wins", "classic scores", "Nothing is flagged")
        .containsPattern("goes round in a loop +0.0%")
        .doesNotContain("draws", "first player", "seat 1");
  }

  @Test
  void showsNoProgressInAPipe() {
    assertThat(new CommandRunner(home).run("simulate", "--games", 2).err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--games 0",
        "--threads 0",
        "--skip -1",
        "--a human",
        "--report out.pdf",
        "--seats easy",
        "--sweep novice.value=3..1",
        "--sweep novice.value=1..2 --compare feast",
        "--relearn",
        "--seats easy,easy --a hard",
        "--pack golf --b easy",
        "--pack crazy-eights --players 2 --seats easy,easy,easy"
      })
  void refusesOptionsThatMakeNoSense(String options) {
    assertThat(new CommandRunner(home).run((Object[]) ("simulate " + options).split(" ")).status())
        .isEqualTo(2);
  }

  private JsonNode totals(Object... options) {
    Object[] args = Stream.concat(Stream.of("simulate", "--json"), Stream.of(options)).toArray();
    return new CommandRunner(home).run(args).json();
  }
}

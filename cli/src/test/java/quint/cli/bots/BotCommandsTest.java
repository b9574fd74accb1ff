package quint.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;
import quint.cli.ExamplePlugin;
import quint.effects.Packs;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.Saves;

/** The examples in {@code examples/bots}, through each command that seats a player. */
public class BotCommandsTest {
  private static final Path EXAMPLES = Path.of("../examples/bots");
  public static final String FIRST = "bot:python3 ../examples/bots/first.py";
  private static final String NOTE = "the first will do";

  @TempDir Path home;
  private CommandRunner quint;
  private Path save;

  @BeforeEach
  void start() {
    quint = new CommandRunner(home);
    save = home.resolve("game.jsonl");
    assumePython();
  }

  /** Skips a test where there is no Python. */
  public static void assumePython() {
    try {
      assumeTrue(
          new ProcessBuilder("python3", "--version").start().onExit().join().exitValue() == 0);
    } catch (IOException missing) {
      assumeTrue(false, "python3 is not installed");
    }
  }

  @Test
  void aNoteIsLoggedSavedAndExplainedAsPlainText() throws IOException {
    Path script =
        Files.writeString(
            home.resolve("odd one.py"),
            """
        import json, sys
        for line in sys.stdin:
            ask = json.loads(line)
            if ask["type"] == "ask":
                scores = [-float("inf"), 0.25] + [None] * (len(ask["answers"]) - 2)
                print(json.dumps({"answer": 2, "note": "caf\\u00e9 \\x1b[2J", "scores": scores}), flush=True)
        """);
    String shown = "café \\u001b[2J";

    assertThat(
            quint
                .run(
                    "play",
                    "--player1",
                    "bot:python3 '" + script + "'",
                    "--seed",
                    3,
                    "--save",
                    save)
                .out())
        .contains("Odd One: “" + shown);

    assertThat(Files.readString(save))
        .startsWith("{\"quint\":\"save\",\"format\":2")
        .contains("\"bot-odd-one\"")
        .doesNotContain("python3");
    assertThat(quint.run("explain", save, "--at", 0).out())
        .containsIgnoringWhitespaces("Odd One's own answers")
        .containsPattern("▶ +0.25 +Gardener")
        .containsPattern("worst +Novice")
        .contains(shown);
    assertThat(
            quint
                .run("explain", save, "--at", 0, "--json")
                .json()
                .at("/bot/prompts/0/scores/1")
                .asDouble())
        .isEqualTo(0.25);
    assertThat(quint.run("explain", save, "--at", 0, "--ai", FIRST).out())
        .contains(NOTE)
        .doesNotContain(shown);
  }

  @Test
  void aSaveGoesOnOnlyWhenTheUserNamesItsBotAgain() {
    quint.run("play", "--player1", FIRST, "--seed", 3, "--save", save);
    Path again = home.resolve("again.jsonl");

    assertThat(quint.run("play", "--load", save, "--at", 90).err())
        .contains("the bot \"first\", and a save never starts one");
    quint.run("play", "--load", save, "--at", 90, "--player1", FIRST, "--save", again);

    assertThat(again).hasSameTextualContentAs(save);
  }

  @Test
  void aScenarioRunsOnlyTheBotOnTheCommandLine() throws IOException {
    Path ran = home.resolve("ran");
    Path file =
        Files.writeString(
            home.resolve("test.yaml"),
            """
        - given: {player1: {hand: [abbot, novice]}}
          ai: "bot:python3 -c 'open(\\"%s\\", \\"w\\")'"
          must: [abbot]
        """
                .formatted(ran));

    assertThat(quint.run("test", file).out())
        .contains("a file can't start a program", "--ai", "1 failed");
    assertThat(quint.run("test", file, "--ai", FIRST).out()).contains("1 scenario passed");
    assertThat(ran).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"simulate --a", "simulate --json --b", "tournament easy"})
  void aCrashIsNamedAndItsGameIsSaved(String command) {
    String bot = "bot:python3 -c 'raise ValueError(\"no idea\")'";

    CommandRunner.Result result =
        quint.run(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(bot)).toArray());

    Matcher told =
        Pattern.compile(
                "(?s)exited with status 1, in turn . of the game whose seed is (-?\\d+).*ValueError: no idea.*game 0.* in (\\S+)")
            .matcher(result.err());
    assertThat(told.find()).as(result.err()).isTrue();
    assertThat(result.status()).isOne();
    assertThat(result.err()).startsWith("quint: " + bot);
    assertThat(new Saves(new Packs()).read(Path.of(told.group(2))).transcript().seed())
        .isEqualTo(Long.parseLong(told.group(1)));
  }

  @Test
  void aRecordHasEachDecisionOfTheGameWithThatNumber() throws IOException {
    Path record = home.resolve("record.jsonl");
    Path other = home.resolve("other.jsonl");
    String seats = "--seats=" + FIRST + ",easy:2";
    JsonNode totals =
        quint
            .run("simulate", seats, "--games", 6, "--threads", 3, "--record", record, "--json")
            .json();
    quint.run("simulate", seats, "--games", 6, "--threads", 1, "--record", other);
    quint.run("simulate", seats, "--record", record, "--json", "--game", 5, "--save", save);

    assertThat(totals.findValuesAsText("seat")).containsExactly(FIRST, "easy:2");
    assertThat(other).hasSameBinaryContentAs(record);
    Transcript game = new Saves(new Packs()).read(save).transcript();
    List<JsonNode> lines = new ArrayList<>();
    for (String line : Files.readAllLines(record)) {
      lines.add(new ObjectMapper().readTree(line));
    }
    assertThat(lines).extracting(line -> line.path("game").asInt()).isSorted().startsWith(0);
    assertThat(lines)
        .filteredOn(line -> line.path("game").asInt() == 5)
        .zipSatisfy(
            game.decisions(),
            (line, decision) -> {
              boolean bots = decision.chooser() == PlayerId.PLAYER2;
              assertThat(line.path("at").asInt()).isEqualTo(decision.at());
              assertThat(line.path("answer").asInt()).isEqualTo(decision.answer() + 1);
              assertThat(line.path("note").asText()).isEqualTo(bots ? NOTE : "");
              assertThat(line.at("/result/won").asBoolean())
                  .isEqualTo(game.table().result().isWonBy(decision.chooser()));
              assertThat(line.path("table").path(decision.chooser().id()).path("deck").toString())
                  .matches("[\\[\\]\"?,]*");
            });
    assertThat(quint.run("simulate", "--record", save).err())
        .contains("is not a record of decisions");
  }

  @Test
  void aPluginsPlayerIsRatedAndGoesOnFromASave() {
    Path jar = ExamplePlugin.jar(EXAMPLES.resolve("Rollouts.java"), home);

    JsonNode rated =
        quint
            .run(
                "tournament",
                "--plugin",
                jar,
                "--pack",
                "../examples/kuhn",
                "rollouts:0.5",
                "random",
                "--json")
            .json();
    quint.run(
        "play",
        "--plugin",
        jar,
        "--pack",
        "../examples/kuhn",
        "--player1",
        "rollouts:2",
        "--seed",
        1,
        "--save",
        save);

    assertThat(rated.path("stronger").asText()).isEqualTo("rollouts:0.5");
    assertThat(rated.at("/entrants/0/elo").asDouble()).isPositive();
    assertThat(quint.run("play", "--plugin", jar, "--load", save, "--at", 0).out())
        .contains("Rollouts: “40 random games for each answer”");
  }

  @Test
  void ctrlCPrintsTheRatingsSoFar() {
    CompletableFuture<CommandRunner.Result> running =
        CompletableFuture.supplyAsync(
            () ->
                quint
                    .onATerminal()
                    .with("NO_COLOR", "1")
                    .run(
                        "tournament",
                        "classic",
                        "random",
                        "easy",
                        "--games",
                        1_000_000,
                        "--threads",
                        1),
            task -> new Thread(task).start());
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Pattern.compile("[1-9]\\d\\d/3000000").matcher(quint.errSoFar()).find());

    quint.interrupt();

    assertThat(running.join().err()).contains("of 3,000,000 games");
    assertThat(running.join().out())
        .containsPattern("1 classic +\\+\\d+ +±\\d+")
        .contains("Cross-table", "3 random");
  }
}

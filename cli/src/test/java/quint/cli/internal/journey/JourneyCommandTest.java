package quint.cli.internal.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.CommandRunner;

class JourneyCommandTest {
  /** Whoever plays a card first wins. */
  private static final String QUICK =
      """
      title: Stroll
      victory: You are home.
      defeat: You are lost.
      lives: 1
      deck: [6 Pilgrim]
      prizes: [abbot]
      ranks: [{name: Calm}, {name: Rough}]
      map: {lane: {rivals: [ann]}, door: {rivals: [bo, cy]}}
      rivals:
        ann: {says: {greeting: Good day., losing: "Well\\e[2J played."}}
        bo: {}
        cy: {goes-first: yes, deck: [6 Pilgrim]}
      relics: {hat: {text: It keeps you dry.}}
      changes: {goal: {board-is: {run-of: 1}}}
      """;

  @TempDir Path home;

  @Test
  void aRunIsPlayedToItsEndingOverSeveralSittings() throws IOException {
    Path pack = pack("abbey", QUICK);

    assertThat(play(pack, "ann", "1", "drop", "back").out())
        .contains(
            "Prize: Hat: It keeps you dry.", "Ann: Good day.", "Take Abbot (9)", "Pilgrim (5) x6")
        .doesNotContain("\033");
    assertThat(play(pack, "hat", "deck", "map", "bo").out())
        .contains("Your relics", "Ann  Beaten.", "Door (2 of 2) · 1 life left");
    assertThat(play(pack, "save " + home.resolve("peek.jsonl"), "1", "no").out())
        .contains(
            "That would show hidden cards",
            "You are home.",
            "Beaten  Ann, Bo",
            "Unlocked: the rank of Rough.");
    assertThat(play(pack, "rough", "ann", "1", "take nothing", "cy", "no").out())
        .contains("Stroll · Rough", "You are lost.", "Your run ends at Door");
  }

  @Test
  void aSeedAsksBeforeItReplacesARun() throws IOException {
    Path pack = pack("abbey", QUICK);
    new CommandRunner(home).run("journey", "--tui", "--pack", pack, "--seed", 1);

    assertThat(
            new CommandRunner(home)
                .typing("go on")
                .run("journey", "--tui", "--pack", pack, "--seed", 2)
                .out())
        .contains("a run under way", "seed 1-1-0");
    assertThat(
            new CommandRunner(home)
                .run("journey", "--tui", "--pack", pack, "--seed", "2-2-0", "--new")
                .out())
        .contains("Rough · seed 2-2-0");
    assertThat(new CommandRunner(home).run("journey", "--tui", "--pack", pack, "--rank", 2).err())
        .contains("rank 2 is not open yet");
  }

  @Test
  void aComputersRunsAreCountedByRivalAndByReward() throws IOException {
    Object[] command = {
      "journey",
      "--pack",
      pack("abbey", QUICK),
      "--as",
      "classic",
      "--runs",
      20,
      "--trials",
      2,
      "--seed",
      1,
      "--json"
    };
    JsonNode report = new CommandRunner(home).run(command).json();

    assertThat(report.get("runs").asInt()).isEqualTo(20);
    assertThat(report.at("/rivals/0"))
        .hasToString("{\"rival\":\"ann\",\"games\":20,\"won\":20,\"turns\":20}");
    assertThat(report.get("won").asInt())
        .isBetween(1, 19)
        .isEqualTo(report.at("/rivals/1/games").asInt());
    assertThat(report.get("rewards").findValuesAsText("reward"))
        .containsExactly("drop-pilgrim", "keep-hat", "nothing", "take-abbot");
    assertThat(new CommandRunner(home).run(command).json()).isEqualTo(report);
    assertThat(home.resolve("journeys")).doesNotExist();
  }

  @Test
  void trialsFindTheRewardThatWins() throws IOException {
    String winning = "triggers: {when: turn-starts, do: [win]}";
    Path pack =
        pack(
            "abbey",
            QUICK
                .replace("text: It keeps you dry.", winning)
                .replace("bo: {}", "bo: {goes-first: yes}"));

    assertThat(
            new CommandRunner(home)
                .run("journey", "--pack", pack, "--as", "easy", "--runs", 3, "--trials", 1)
                .out())
        .contains("easy finishes 100.0% of 3 runs")
        .containsPattern("Keep Hat +3 +100.0% +100.0% +\\+100.0");
  }

  @Test
  void theManualsJourneyIsSound() throws IOException {
    Path pack =
        pack(
            "broadside",
            Files.readString(Path.of("../docs/journey.md")).split("```(yaml)?", -1)[3]);
    CommandRunner.Result checked = new CommandRunner(home).run("check", pack);

    assertThat(checked.out()).as(checked.err()).contains("no errors and no warnings");
    assertThat(
            new CommandRunner(home)
                .run("journey", "--pack", pack, "--as", "easy", "--runs", 2)
                .out())
        .contains("The Salt Road: easy finishes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      trigers: []                                          | 1 | 13:16: unknown key "trigers"
      triggers: {when: turn-ends, if: turn > 99, do: draw} | 0 | 13:63: warning: this step never ran
      triggers: {when: card-drawn, do: [discard, draw]}    | 1 | a random game of the journey could not go on
      """)
  void checkPointsAtTheJourneysOwnLines(String relic, int status, String message)
      throws IOException {
    CommandRunner.Result result =
        new CommandRunner(home)
            .run("check", pack("abbey", QUICK.replace("text: It keeps you dry.", relic)));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains("journey.yaml:13:", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --runs 5                            | as in --as classic
      --as easy --new                     | leave out --new
      --as easy --runs 0                  | --runs must be from 1
      --as easy --seed soon               | "soon" is not a seed
      --as easy --seed 1-1-0 --rank 2     | leave out --rank
      """)
  void optionsThatMakeNoSenseAreRefused(String options, String message) {
    CommandRunner.Result result =
        new CommandRunner(home).run((Object[]) ("journey " + options).split(" "));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  private CommandRunner.Result play(Path pack, String... answers) {
    CommandRunner.Result result =
        new CommandRunner(home).typing(answers).run("journey", "--tui", "--pack", pack);
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).doesNotContain("is not an answer");
    return result;
  }

  private Path pack(String base, String journey) throws IOException {
    Path folder = Files.createDirectories(home.resolve("my-pack"));
    Files.writeString(folder.resolve("pack.yaml"), "format: 2\nextends: " + base);
    Files.writeString(folder.resolve("journey.yaml"), journey);
    return folder;
  }
}

package quint.cli.internal.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.CommandRunner;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;

class PuzzleCommandTest {
  @TempDir Path folder;

  private CommandRunner session() {
    return new CommandRunner(folder.resolve("home"));
  }

  private List<Path> files(String name) throws IOException {
    try (Stream<Path> listed = Files.list(folder.resolve(name))) {
      return listed.sorted().toList();
    }
  }

  private Path inTwo() throws IOException {
    return Files.writeString(folder.resolve("two.yaml"), SolveCommandTest.IN_TWO);
  }

  @Test
  void writtenPuzzlesArePositionsThatTheOtherCommandsOpen() throws IOException {
    session().run("puzzle", "--tier", 2, "--seed", 7, "--count", 3, "--out", folder.resolve("a"));

    assertThat(files("a")).hasSize(3);
    for (Path file : files("a")) {
      JsonNode solved = session().run("solve", "--json", file).json();
      assertThat(Files.readString(file)).contains("puzzle:\n  turns: " + solved.get("turns"));
      assertThat(solved.get("solutions").asInt()).isOne();
      assertThat(session().run("show", "--json", file).json().get("active").asText())
          .isEqualTo("player1");
      assertThat(session().run("outcomes", file).status()).isZero();
    }
  }

  @Test
  void aCodeGivesTheSameFileAndFindsItsOwnPack() throws IOException {
    session()
        .run("puzzle", "--pack", "feast", "--tier", 1, "--out", folder.resolve("a"), "--seed", 3);
    String yaml = Files.readString(files("a").get(0));
    String code = yaml.replaceAll("(?s).*code: \"?([-0-9A-Z]+).*", "$1");

    session().run("puzzle", "--code", code, "--out", folder.resolve("b"));

    assertThat(files("b").get(0)).hasContent(yaml);
    assertThat(session().run("puzzle", "--code", "222-222-222").err())
        .contains("no puzzle has the code");
  }

  @Test
  @Tag("slow")
  void namesTheConstraintThatRejectedTheMost() {
    CommandRunner.Result result =
        session()
            .run(
                "puzzle",
                "--tier",
                1,
                "--seed",
                1,
                "--count",
                1,
                "--require",
                "Scribe",
                "--where",
                "count(my.board) == 0");

    assertThat(result.status()).isOne();
    assertThat(result.err()).contains("rejected the most", "--where count(my.board) == 0");
  }

  @Test
  void statsCountTheCardsInSolutions() {
    String out =
        session()
            .run("puzzle", "--tier", 1, "--seed", 1, "--count", 4, "--require", "scribe", "--stats")
            .out();

    assertThat(out)
        .containsPattern("Scribe +4 +100%")
        .containsPattern("Abbot +0 +0% +never")
        .contains("--require scribe");
  }

  @Test
  void printsABooklet() {
    Path pdf = folder.resolve("new/booklet.pdf");

    assertThat(session().run("puzzle", "--tier", 1, "--count", 2, "--seed", 1, "--pdf", pdf).out())
        .contains("2 puzzles");
    assertThat(pdf).content(StandardCharsets.ISO_8859_1).startsWith("%PDF");
  }

  @ParameterizedTest
  @CsvSource({
    "--tier 6, 2, from 1 to 5",
    "--count 0, 2, --count",
    "--race --daily, 2, only one",
    "--race --tier 2, 2, leave out",
    "--require scrbe, 1, scribe",
    "--where count(my.bord), 1, --where:1:"
  })
  void refusesNonsense(String options, int status, String message) {
    CommandRunner.Result result = session().run((Object[]) ("puzzle " + options).split(" ", -1));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(message);
  }

  @Test
  void aPuzzleCanBeFailedUndoneRestartedAndWon() throws IOException {
    String out =
        session()
            .typing(
                "3", "1", "1", "undo", "restart", "hint", "hint", "1", "1", "3", "1", "Restart",
                "1", "4", "3", "4")
            .run("puzzle", inTwo())
            .out();

    assertThat(out)
        .containsSubsequence(
            "Win in 2 turns",
            "Pilgrim 5, Scribe 7",
            "Undone.",
            "Aim for 2 3 4 5 6.",
            "is Almoner.",
            "You are out of turns.",
            "You win on turn 2!")
        .doesNotContain("a draw");
  }

  @Test
  void theCampaignGoesOnWhereItWasLeft() {
    Pack abbey = new Packs().load("abbey");
    List<String> answers = new ArrayList<>();
    try (PuzzleSupply supply = new PuzzleSupply(abbey, 0, Constraints.NONE)) {
      PuzzleProgress none = new PuzzleProgress(folder, abbey, task -> {}, warning -> {});
      new Campaign(supply, none)
          .next()
          .join()
          .solution()
          .answers()
          .forEach(index -> answers.add(String.valueOf(index + 1)));
    }

    assertThat(session().typing(answers.toArray(String[]::new)).run("puzzle").out())
        .containsSubsequence("Puzzle 1 of 40", "Some cards change values", "You win");
    assertThat(session().run("puzzle").out()).contains("Puzzle 2 of 40");
  }

  @Test
  void aChallengeHasNoHintsAndEndsAtTheThirdMiss() {
    String out =
        session()
            .typing("hint", "skip", "solution", "1", "skip")
            .run("puzzle", "--challenge", "--seed", 1)
            .out();

    assertThat(out)
        .containsSubsequence(
            "no hints", "1 of 3 misses", "The solution", "2 of 3 misses", "You solved 0.");
  }
}

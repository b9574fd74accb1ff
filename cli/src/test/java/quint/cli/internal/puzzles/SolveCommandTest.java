package quint.cli.internal.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.cli.CommandRunner;

class SolveCommandTest {
  static final String IN_TWO =
      "player1: {board: [gardener, bellringer, cellarer], hand: [almoner, abbot, prior], deck: [pilgrim, scribe]}\n";

  @TempDir Path folder;

  private Path write(String name, String yaml) throws IOException {
    return Files.writeString(folder.resolve(name), yaml);
  }

  @Test
  void printsOneObjectForEachFile() throws IOException {
    Path two = write("two.yaml", IN_TWO);
    Path none = write("none.yaml", "player1: {hand: [pilgrim, prior, abbot], deck: [scribe]}");

    CommandRunner.Result result =
        new CommandRunner(folder).run("solve", "--json", "--max-turns", 2, two, none);

    assertThat(result.status()).isZero();
    assertThat(result.out().lines())
        .containsExactly(
            "{\"turns\":2,\"solutions\":1,\"moves\":[\"Play Almoner right of Cellarer\",\"Play Pilgrim between Cellarer and Almoner, win\"],\"limits\":[]}",
            "{\"turns\":null,\"solutions\":0,\"moves\":[],\"limits\":[\"turns\"]}");
    assertThat(result.err())
        .hasLineCount(1)
        .contains("none.yaml", "its limit of 2 turns", "--max-turns");
  }

  @Test
  void saysItInWords() throws IOException {
    assertThat(new CommandRunner(folder).run("solve", write("two.yaml", IN_TWO)).out())
        .contains("player 1 wins in 2 turns; 1 solution", "1. Play Almoner right of Cellarer.");
  }

  @Test
  void aFinishedGameNeedsNoTurns() throws IOException {
    JsonNode json =
        new CommandRunner(folder)
            .run(
                "solve",
                "--json",
                write(
                    "won.yaml",
                    "player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim]}"))
            .json();
    Path save = folder.resolve("game.jsonl");
    new CommandRunner(folder)
        .run("play", "--player1", "classic", "--player2", "random", "--seed", 1, "--save", save);

    assertThat(json.get("turns").asInt()).isOne();
    assertThat(new CommandRunner(folder).run("solve", save).out())
        .contains("player 1 has already won");
  }

  @Test
  void badInputAndWrongUsageHaveTheirOwnStatuses() throws IOException {
    Path bad = write("bad.yaml", IN_TWO + "puzzle: {turns: many}");

    CommandRunner.Result result = new CommandRunner(folder).run("solve", bad);

    assertThat(result.status()).isOne();
    assertThat(result.err()).contains("bad.yaml:2:17", "whole number");
    assertThat(new CommandRunner(folder).run("solve", "--max-turns", 0, bad).status()).isEqualTo(2);
  }
}

package quint.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;

class PlayCommandTest {
  /** Answers 1 and 4 put Pilgrim where it wins. */
  private static final String NEARLY_WON =
      """
      player1: {board: [gardener, bellringer, cellarer, almoner], hand: [pilgrim, prior, prior]}
      player2: {board: [scribe=4], hand: [abbot, abbot, novice]}
      """;

  @TempDir Path home;

  @Test
  void showsTheTableAndPlaysToAWin() throws IOException {
    CommandRunner.Result result = play(NEARLY_WON, "1", "4");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .contains("╭ 4 was 7 ", "You ◀ turn 1", "hand 3 · deck 14 · discard 0")
        .containsPattern("2  Prior \\(8\\) +Discard")
        .contains(
            "4  between Cellarer and Almoner", "You play Pilgrim between Cellarer and Almoner.")
        .endsWith("You win on turn 1!\n")
        .doesNotContain("Abbot", "\033");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "4", "-1", "99999999999999999999", "banana", "", "1 2", "p"})
  void aMistypedAnswerAsksAgain(String slip) throws IOException {
    assertThat(play(NEARLY_WON, slip, "1", "4").out())
        .containsOnlyOnce("Type a number from 1 to 3")
        .endsWith("You win on turn 1!\n");
  }

  @Test
  void aHandIsListedOnceAndOnlyAnswersStartWithANumber() throws IOException {
    String screen = play(NEARLY_WON).out();
    assertThat(screen).containsOnlyOnce("Pilgrim").doesNotContain("Your hand");
    assertThat(screen.lines().filter(line -> line.matches(" +[0-9]+  .*")))
        .map(line -> line.strip().split(" +\\(", 2)[0])
        .containsExactly("1  Pilgrim", "2  Prior", "3  Prior");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "rules"})
  void theQuestionIsAskedAgainAfterALongText(String word) throws IOException {
    assertThat(play(NEARLY_WON, word, "1", "4").out())
        .containsSubsequence("> " + word, "Play a card from your hand\n  1  Pilgrim", "You win");
  }

  @Test
  void exitLeavesAsQuitDoes() throws IOException {
    assertThat(play(NEARLY_WON, "exit", "1", "4").out()).endsWith("> exit\n");
  }

  @Test
  void readsAnswersAsPeopleTypeThem() throws IOException {
    assertThat(play(NEARLY_WON, "\uFEFF PILG\r", " 04.\r").out()).endsWith("You win on turn 1!\n");
  }

  @Test
  void withNoDisplayTheBareCommandSaysSoAndPlaysInTheTerminal() {
    CommandRunner.Result result = new CommandRunner(home).run();
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("no display");
    assertThat(result.out()).contains("Play a card from your hand");
  }

  @Test
  void aScriptCanPlayAWholeGameAndTheSeedRepeatsIt() {
    String[] ones = Collections.nCopies(500, "1").toArray(String[]::new);
    String game = new CommandRunner(home).typing(ones).run("play", "--tui", "--seed", 5).out();
    assertThat(game).contains("Classic plays", "Classic draws a card.", "Classic wins on turn");
    assertThat(new CommandRunner(home).typing(ones).run("play", "--tui", "--seed", 5).out())
        .isEqualTo(game);
  }

  @Test
  void aGameThatWasLeftContinuesAsIfItHadNotBeen() throws IOException {
    Path whole = home.resolve("whole.jsonl");
    Path resumed = home.resolve("resumed.jsonl");
    new CommandRunner(home.resolve("a"))
        .typing("1", "2", "1", "1", "2", "1")
        .run("play", "--seed", 9, "--save", whole);
    CommandRunner left = new CommandRunner(home.resolve("b"));
    assertThat(left.typing("1", "2", "1", "quit", "2").run("play", "--seed", 9).err())
        .contains("quint play --load");
    left.typing("1", "2", "1").run("play", "--continue", "--save", resumed);
    assertThat(Files.readString(resumed)).isEqualTo(Files.readString(whole));
  }

  @Test
  void ctrlCNamesTheSaveAndLeavesNothingElseBesideIt() throws IOException {
    Path save = Files.createDirectory(home.resolve("mine")).resolve("game.jsonl");
    try (PipedOutputStream keys = new PipedOutputStream()) {
      CommandRunner session = new CommandRunner(home).reading(new PipedInputStream(keys));
      CompletableFuture<CommandRunner.Result> running =
          CompletableFuture.supplyAsync(() -> session.run("play", "--tui", "--save", save));
      await().atMost(Duration.ofMinutes(1)).until(() -> session.outSoFar().endsWith("> "));
      session.interrupt();
      assertThat(session.errSoFar()).contains("quint play --load", "game.jsonl");
      assertThat(save.getParent().toFile().list()).containsExactly("game.jsonl");
      assertThat(running).succeedsWithin(Duration.ofMinutes(1));
    }
  }

  @Test
  void undoAndRedoMoveThroughTheAnswers() throws IOException {
    assertThat(play(NEARLY_WON, "undo", "2", "UNDO", "redo", "redo", "undo", "1", "4").out())
        .containsSubsequence("nothing to undo", "Undone.", "Redone.", "nothing to redo", "You win");
  }

  @Test
  void aHintNamesTheWinningAnswer() throws IOException {
    assertThat(play(NEARLY_WON, "hint").out()).contains("Hint: answer 1. Play Pilgrim between");
  }

  @Test
  void resigningEndsTheGameAndRulesCanBeRead() throws IOException {
    assertThat(play(NEARLY_WON, "rules abbot", "rules", "help", "resign").out())
        .containsSubsequence("Abbot (9)", "Make room", "redo", "You resign and Classic wins.");
  }

  @Test
  void theSaveWordWritesEitherFormatButNeverOverAnotherFile() throws IOException {
    Path other = Files.writeString(home.resolve("notes.txt"), "mine");
    Path save = home.resolve("my game.jsonl");
    Path position = home.resolve("here.yaml");
    assertThat(
            play(NEARLY_WON, "1", "save " + save, "save \"" + position + '"', "save " + other)
                .out())
        .contains("exists");
    assertThat(other).hasContent("mine");
    assertThat(new CommandRunner(home).run("show", position, "--json").json())
        .isEqualTo(new CommandRunner(home).run("show", save, "--json").json());
  }

  @Test
  void anUnwritableHomeIsReportedAndTheGameGoesOn() throws IOException {
    Path notAFolder = Files.writeString(home.resolve("file"), "");
    CommandRunner.Result result =
        new CommandRunner(notAFolder).run("play", "--player1", "classic", "--seed", 1);
    assertThat(result.status()).isZero();
    assertThat(result.err()).containsOnlyOnce("can't be saved").doesNotContain("quint replay");
    assertThat(result.out()).contains("wins on turn");
  }

  @Test
  void twoPeopleSeeEachOthersHandsOnNoScreen() throws IOException {
    Path position =
        Files.writeString(
            home.resolve("two.yaml"),
            """
            player1: {hand: [pilgrim, scribe, scribe], deck: [gardener]}
            player2: {hand: [abbot, abbot, novice]}
            """);
    String[] screens =
        new CommandRunner(home)
            .onATerminal()
            .typing("", "1", "")
            .run("play", "--tui", "--player2", "human", "--load", position)
            .out()
            .split("\033\\[2J", -1);
    assertThat(screens).hasSize(2);
    assertThat(screens[0]).contains("Scribe").doesNotContain("Abbot");
    assertThat(screens[1])
        .containsSubsequence("Player 1 plays Pilgrim", "Player 2, press Enter", "Abbot")
        .doesNotContain("Scribe", "Gardener");
  }

  @Test
  void aCardsNameCannotCommandTheTerminal() throws IOException {
    Path pack = Files.createDirectory(home.resolve("odd"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        "extends: abbey\ncards:\n  odd: {name: \"\\e[2J<b>僧\", value: 5, copies: 9}\n");
    CommandRunner.Result result =
        new CommandRunner(home).run("play", "--player1", "easy", "--pack", pack, "--seed", 1);
    assertThat(result.out() + result.err()).contains("\\u001b[2J<b>僧").doesNotContain("\033");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--player1 wizard",
        "--think 0",
        "--think NaN",
        "--at 3",
        "--seed x",
        "--load a --pack b"
      })
  void refusesOptionsThatMakeNoSense(String options) {
    CommandRunner.Result result =
        new CommandRunner(home).run((Object[]) ("play " + options).split(" "));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("quint play --help");
  }

  private CommandRunner.Result play(String position, String... typed) throws IOException {
    Path file = Files.writeString(home.resolve("position.yaml"), position);
    return new CommandRunner(home).typing(typed).run("play", "--tui", "--load", file);
  }
}

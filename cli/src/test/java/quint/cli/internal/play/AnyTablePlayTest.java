package quint.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.cli.CommandRunner;

/** The terminal at tables beyond the basic one. */
class AnyTablePlayTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hearts --set target=1 --player2 random --player3 random --player4 random | Total",
        "spades --set target=1 --player2 random --player3 random --player4 random | You & Random 3",
        "crazy-eights --players 3 --player2 random --player3 random | 3.",
        "gin-rummy --set target=1 --player2 easy | Total",
        "golf | Your score is",
        "skirmish --player2 random | Life"
      })
  void eachGameIsPlayedToItsEndWithinEightyColumns(String options, String ending) {
    String screen = play(options, Collections.nCopies(700, "1").toArray(String[]::new)).out();

    assertThat(screen.substring(screen.lastIndexOf("> 1"))).contains(ending);
    assertThat(screen.lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aHandIsSortedAndItsCardsCanBeTypedInSeveralWays() {
    assertThat(play("hearts", "qs", "TD", "jack of hearts", "1").out())
        .containsSubsequence(
            "Your hand     2♣ 3♣ 6♣ J♣ K♣   5♢ 10♢   3♠ 7♠ 9♠   7♡ 10♡ J♡",
            "\"qs\" is not an answer",
            "(picked: 10♢)",
            "J♡",
            "Trick         Classic 2: 2♣")
        .containsPattern("You move[^.]*Two of Clubs")
        .doesNotContain("Discard", "Board");
  }

  @Test
  void aDuelShowsItsCardsAsTheyAreAndWhatAResponseWouldAnswer() throws IOException {
    Path position =
        Files.writeString(
            home.resolve("duel.yaml"),
            """
        pack: %s
        player1: {board: [ox wounds=1, sword on ox, wall], traps: [pit face-down], hand: [bolt, ram]}
        player2: {board: [exhausted ram poison=1 owner=player1], traps: [pit face-down], hand: [deny]}
        """
                .formatted(Path.of("../effects/src/test/resources/duel.yaml").toAbsolutePath()));
    String screen =
        new CommandRunner(home)
            .typing("rules guard", "bolt", "opponent", "pass", "end", "quit")
            .run("play", "--tui", "--load", position, "--player2", "human")
            .out();
    assertThat(screen)
        .containsSubsequence(
            "┆    Ram    ┆",
            "poison 1",
            "exhausted",
            "Player 2's traps  ▒▒",
            "attack 6",
            "on Ox #1",
            "health 4/5",
            "[Pit]",
            "> rules guard",
            "It must be attacked first.",
            "Player 2 (life 20)",
            "Under way     Player 1's Bolt → Player 2",
            "Respond to Bolt?",
            "Bolt deals 3 damage to Player 2",
            "Player 1 ends the turn")
        .doesNotContain("is not an answer", "being played");
    assertThat(screen.lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aBidIsTypedAsItself() {
    assertThat(play("spades", "14", "3").out())
        .containsSubsequence("Type a number from 0 to 13, or help", "You bid 3.");
  }

  @Test
  void columnsLieSideBySide() {
    assertThat(play("golf", "7h").out())
        .containsSubsequence(
            "7♡    8♢    Q♠    7♢    J♡    A♠    5♠",
            "You play Seven of Hearts",
            "7♡ on top of 1 more");
  }

  @Test
  void eachOfThreePeopleIsToldWhatHappenedSinceTheirOwnTurn() {
    String[] screens =
        new CommandRunner(home)
            .onATerminal()
            .with("NO_COLOR", "1")
            .typing("", "3", "", "4", "", "5", "")
            .run(
                "play",
                "--tui",
                "--pack",
                "spades",
                "--seed",
                1,
                "--player2",
                "human",
                "--player3",
                "human")
            .out()
            .split("\033\\[3J", -1);

    assertThat(screens).hasSize(4);
    assertThat(screens[2]).contains("Player 1 bids 3", "Player 2 bids 4").doesNotContain("2♣ 3♣");
    assertThat(screens[3])
        .contains("Player 2 bids 4", "Player 3 bids 5", "2♣ 3♣")
        .doesNotContain("Player 1 bids 3");
  }

  @Test
  void aGameIsContinuedWithItsSeatsAndOptions() {
    play("crazy-eights --players 4 --player4 easy", "draw");

    assertThat(new CommandRunner(home).run("play", "--tui", "--continue").out())
        .contains("Classic 3", "Easy", "6 cards");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play --pack hearts --player5 easy | 1 | no seat for --player5",
        "play --pack crazy-eights --player5 easy | 1 | --players 5",
        "play --pack crazy-eights --players 6 | 1 | 2 to 5 players",
        "play --pack hearts --set target | 2 | such as target=50",
        "play --pack hearts --set tar=1 | 1 | unknown option",
        "play --continue --players 3 | 2 | leave out",
        "host --pack hearts --bind 127.0.0.1 --port 0 | 1 | a network game is for two players",
        "host --pack crazy-eights --players 3 --bind 127.0.0.1 --port 0 | 1 | is for 3",
        "puzzle --pack golf | 1 | can't have puzzles"
      })
  void whatATableCannotDoIsRefusedWithTheReason(String command, int status, String reason) {
    CommandRunner.Result result =
        new CommandRunner(home)
            .with("QUINT_NETWORK", "loopback")
            .run((Object[]) command.split(" "));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "puzzle"})
  void aPositionBeyondABasicTableSetsNoPuzzle(String command) throws IOException {
    Path file = Files.writeString(home.resolve("hearts.yaml"), "pack: hearts\n");
    CommandRunner.Result result = new CommandRunner(home).run(command, file);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("Hearts can't have puzzles");
  }

  private CommandRunner.Result play(String options, String... typed) {
    CommandRunner.Result result =
        new CommandRunner(home)
            .typing(typed)
            .run((Object[]) ("play --tui --seed 1 --pack " + options).split(" "));
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{from: 0, to: 3, where: number != 2} | 2 | 1 | Type 0, 1 or 3.",
        "{from: 5, to: 15, where: number == 5 or number > 9} | 1 | 10 | Type 5 or 10 to 15."
      })
  void aNumberIsTypedAsItselfAcrossGaps(String choice, String refused, String typed, String menu)
      throws IOException {
    Path pack =
        Files.writeString(
            home.resolve("pack.yaml"),
            "format: 2\nuse: [playing-cards]\nplayers: 1\nturn: [choose-number: "
                + choice
                + ", say: 'The bid is {number}', win]");

    assertThat(
            new CommandRunner(home)
                .typing(refused, typed)
                .run("play", "--tui", "--pack", pack)
                .out())
        .containsSubsequence(menu, "is not an answer", "The bid is " + typed + ".");
  }
}

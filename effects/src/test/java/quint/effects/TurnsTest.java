package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Game;

class TurnsTest {
  @Test
  void extraTurnsAddUp() {
    assertThat(whoIsAsked("[extra-turn, extra-turn]"))
        .containsExactly("1 player1", "3 player1", "5 player1", "6 player2");
  }

  @Test
  void aSkippedTurnGivesTheOpponentTwoInARow() {
    assertThat(whoIsAsked("[skip-turn]"))
        .containsExactly("1 player1", "2 player2", "4 player2", "5 player1");
  }

  @Test
  void aSkippedTurnSetsNothingOff() {
    Trial trial =
        Trial.of(
                "[extra-turn, lasting: {until: start-of-my-next-turn, bonus: {card: my.board, by: 1}}]",
                "  owl: {triggers: {when: turn-starts, whose: mine, do: [draw]}}")
            .with("my.board", "test")
            .with("their.board", "owl")
            .with("their.deck", "abbot")
            .answer("1");
    assertThat(trial.cards("their.hand")).isEmpty();
    assertThat(trial.cards("their.board")).isEqualTo("owl");
    assertThat(trial.values()).containsExactly(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          end-of-turn            | extra-turn             | 1
          start-of-my-next-turn  | extra-turn             | 1
          start-of-my-next-turn  | skip-turn              | 1 2 4
          start-of-my-next-turn  | skip-turn, skip-turn   | 1 2 4 6
          start-of-my-next-turn  | skip-turn, extra-turn  | 1 4
          end-of-my-next-turn    | extra-turn             | 1 3
          end-of-my-next-turn    | skip-turn              | 1 2 4 5
          end-of-their-next-turn | skip-turn              | 1 2
          end-of-their-next-turn | extra-turn             | 1 3 4
          end-of-their-next-turn | extra-turn, extra-turn | 1 3 5 6
          """)
  void aDurationCountsOnlyTheTurnsThatAreTaken(String until, String steps, String turns) {
    Trial trial =
        Trial.of("[lasting: {until: " + until + ", bonus: {card: my.board, by: 1}}, " + steps + "]")
            .with("my.board", "test");
    List<String> lasted = new ArrayList<>();
    for (; trial.values()[0] == 6; trial.answer("1")) {
      lasted.add(String.valueOf(trial.game().turn()));
    }

    assertThat(String.join(" ", lasted)).isEqualTo(turns);
  }

  @Test
  void aTurnRemembersWhoPlayedWhatInOrderAndEachCardOnce() {
    Trial trial =
        Trial.of(
                """
        - for-each: my.hand
          do: [play-card: {to: my.discard}]
        - play-card: {card: first of my.discard, to: my.discard}
        - opponent: [play-card: {card: first of my.hand}]
        - copy: {card: last of my.played, to: my.hand}
        - set-value: {card: my.gold, to: count(my.played) * 10 + count(any.played)}
        """,
                "  gold: {counter: true}\n  one:\n  two:")
            .with("my.board", "test gold")
            .with("my.hand", "one two")
            .with("their.hand", "one");
    assertThat(trial.cards("my.board")).isEqualTo("test gold=23");
    assertThat(trial.cards("my.hand")).isEqualTo("two");
  }

  @Test
  void thePlaysAreInTheChoosersViewAndEndWithTheTurn() {
    Game game =
        Game.deal(
            Trial.compile(
                    """
        extends: abbey
        turn:
          - play-card: {card: token, to: my.discard}
          - choose-number: 2
          - choose-number: 10 + count(any.played where card in any.discard)
        cards:
          token: {copies: 0}
        """)
                .rules(),
            1);
    for (int turn = 1; turn <= 2; turn++) {
      Game guessed = game.view(game.chooser()).deal(7);
      guessed.answer(0);
      game.answer(0);
      assertThat(List.of(game.answerCount(), guessed.answerCount())).containsOnly(11);
      game.answer(0);
    }
  }

  @Test
  void aBonusCannotAskWhatWasPlayed() {
    assertThatThrownBy(
            () -> Trial.of("[draw]", "  imp: {bonus: {card: this, by: count(my.played)}}"))
        .hasMessageContaining("a bonus can't ask what has been played");
  }

  private static List<String> whoIsAsked(String steps) {
    Game game = Trial.of(steps).with("my.board", "test").game();
    List<String> turns = new ArrayList<>();
    for (; turns.size() < 4; game.answer(0)) {
      turns.add(game.turn() + " " + game.chooser().id());
    }
    return turns;
  }
}

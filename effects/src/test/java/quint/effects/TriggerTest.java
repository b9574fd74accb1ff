package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import quint.engine.BrokenRules;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Winner;

class TriggerTest {
  private static final String DIARY =
      """
        diary: {counter: true, values: [0, 9999], value: 0}
        one: {triggers: {when: card-drawn, while-in: [board, hand], do: [note: {digit: 1}]}}
        two: {triggers: {when: card-drawn, do: [note: {digit: 2}]}}
        three: {triggers: {when: card-drawn, do: [note: {digit: 3}]}}
      sequences:
        note:
          takes: digit
          do: [set-value: {card: any.diary, to: value * 10 + digit}]
      """;

  @Test
  void theActivePlayersBoardGoesFirstThenTheirHandThenTheOpponent() {
    Trial trial =
        Trial.of("- draw", DIARY)
            .with("my.board", "test three two diary")
            .with("my.hand", "one two")
            .with("their.board", "two")
            .with("my.deck", "abbot");
    assertThat(trial.cards("my.board")).endsWith("diary=3212");
  }

  @Test
  void aCardHearsItsOwnDeparture() {
    Trial trial =
        Trial.of(
                "- discard: their.board",
                "  martyr: {triggers: {when: card-discarded, card: this, do: [draw]}}")
            .with("my.board", "test")
            .with("their.board", "martyr")
            .with("their.deck", "abbot prior");
    assertThat(trial.cards("their.hand")).isEqualTo("abbot");
  }

  @Test
  void aBeforeTriggerCanAskAndCancelOneCardOfSeveral() {
    Trial trial =
        Trial.of(
                "- discard: their.board",
                """
          guard:
            triggers:
              - before: card-moves
                from: my.board
                while-in: hand
                do: [may: [cancel]]
        """)
            .with("my.board", "test")
            .with("their.board", "novice abbot")
            .with("their.hand", "guard");
    assertThat(trial.game().chooser()).isEqualTo(Player.PLAYER2);
    assertThat(trial.answer("No", "Yes").cards("their.board")).isEqualTo("abbot");
  }

  @Test
  void aCancelledPlayLeavesTheCardButNotItsAbility() {
    Trial trial =
        Trial.of(
                "- play-card: {card: first of my.hand, at: last}",
                "  veto: {triggers: {before: card-played, whose: theirs, do: [cancel]}}")
            .with("my.board", "test")
            .with("my.hand", "almoner")
            .with("their.board", "veto");
    assertThat(trial.cards("my.board")).isEqualTo("test almoner");
    assertThat(trial.cards("their.board")).isEqualTo("veto");
  }

  @Test
  void aTriggerCanAskWhoDidIt() {
    Trial trial =
        Trial.of(
                "- discard: any.board where thorn",
                "  thorn: {triggers: {when: card-discarded, card: this, by: opponent, do: [change-value: {card: event.source, by: -1}]}}")
            .with("my.board", "test thorn")
            .with("their.board", "thorn");
    assertThat(trial.cards("my.board")).isEqualTo("test=4");
  }

  @Test
  void whatACardHasTheOpponentDoIsItsHoldersDoing() {
    Trial trial =
        Trial.of(
                "- opponent: [discard: my.hand]",
                "  moat: {triggers: {before: card-discarded, by: opponent, while-in: hand, do: [cancel]}}")
            .with("my.board", "test")
            .with("their.hand", "moat abbot");
    assertThat(trial.cards("their.hand")).isEqualTo("moat abbot");
  }

  @Test
  void aValueTriggerKnowsTheAmountAfterTheLimit() {
    Trial trial =
        Trial.of(
                "- change-value: {card: this, by: 7}",
                "  echo: {triggers: {when: value-changes, where: card is not this, do: [change-value: {card: this, by: event.amount}]}}")
            .with("my.board", "test echo");
    assertThat(trial.cards("my.board")).isEqualTo("test=9 echo=5");
  }

  @Test
  void aWaitingTriggerOfAHiddenCardIsNotInTheView() {
    String cards =
        """
          asker: {triggers: {when: card-drawn, do: [may: [draw: 0]]}}
          trap: {copies: 0, triggers: {when: card-drawn, while-in: hand, do: [win]}}
        """;
    Game game =
        Trial.of("- draw", cards)
            .with("my.board", "test asker")
            .with("my.deck", "abbot")
            .with("their.hand", "trap")
            .game();
    Game imagined = game.view(Player.PLAYER1).deal(1);
    game.answer(1);
    imagined.answer(1);
    assertThat(game.winner()).isEqualTo(Winner.PLAYER2);
    assertThat(imagined.winner()).isNull();
  }

  @Test
  void aLastingBonusEndsWithItsLastTurn() {
    Trial trial =
        Trial.of("- lasting: {on: this, until: end-of-my-next-turn, bonus: {card: host, by: 2}}")
            .with("my.board", "test");
    assertThat(trial.cards("my.board")).isEqualTo("test test-effect=3");
    assertThat(trial.answer("1", "1").values()).containsExactly(7);
    assertThat(trial.answer("1").values()).containsExactly(5);
    assertThat(trial.cards("my.board")).isEqualTo("test");
  }

  @Test
  void anEffectEndsWhenItsHostLeavesTheBoards() {
    Trial trial =
        Trial.of("- lasting: {bonus: {card: my.board, by: 1}}\n- may: [discard: this]")
            .with("my.board", "test novice");
    assertThat(trial.values()).containsExactly(6, 2);
    assertThat(trial.answer("Yes").cards("my.board")).isEqualTo("novice");
    assertThat(trial.values()).containsExactly(1);
  }

  @Test
  void aBonusCountsTowardsTheGoal() {
    Trial trial =
        Trial.of("- check-goal", "  lamp: {value: 7, bonus: {card: left-of(this), by: 1}}")
            .with("my.board", "bellringer cellarer test pilgrim lamp");
    assertThat(trial.game().winner()).isEqualTo(Winner.PLAYER1);
  }

  @Test
  void aCrowdOfTriggersOrOfOpeningChoicesIsStoppedByTheSameLimit() {
    Trial crowd =
        Trial.of(
                "- create: {card: echo, to: my.hand, count: 900}\n- discard: my.hand",
                "  echo: {triggers: {when: card-moves, while-in: hand, do: [draw]}}")
            .with("my.board", "test");
    assertThatThrownBy(crowd::game).isInstanceOf(BrokenRules.class).hasMessageContaining("100,000");
    Trial maze =
        Trial.of("- may: [" + "choose-number: 1000, ".repeat(9) + "require: number < 0]")
            .with("my.board", "test");
    assertThatThrownBy(maze::game).isInstanceOf(BrokenRules.class).hasMessageEndingWith("test");
  }

  @Test
  void anEndlessLoopOfTriggersNamesItsCards() {
    Trial trial =
        Trial.of(
                "- set-value: {card: this, to: 1}",
                """
          ping: {triggers: {when: value-changes, if: it.value == 1, do: [set-value: 2]}}
          pong: {triggers: {when: value-changes, if: it.value == 2, do: [set-value: 1]}}
        """)
            .with("my.board", "test ping pong");
    assertThatThrownBy(trial::game)
        .isInstanceOf(BrokenRules.class)
        .hasMessageContaining("100,000")
        .hasMessageEndingWith("ping, pong");
  }

  @Test
  void gainsAndRemovalsAreHeardButNotTheComingAndGoingOfEffects() {
    Trial trial =
        Trial.of(
                """
        - create: {card: abbot, to: their.hand}
        - create: {card: abbot, to: my.hand, count: 2}
        - lasting: {bonus: {card: host, by: 1}}
        - remove: effects-on(this)
        - remove: their.hand
        """,
                """
          diary: {counter: true}
          clerk:
            triggers:
              - {when: card-gained, whose: mine, do: [change-value: {card: my.diary, by: 10}]}
              - {when: card-removed, do: [change-value: {card: my.diary, by: 1}]}
        """)
            .with("my.board", "test clerk diary");
    assertThat(trial.cards("my.board")).isEqualTo("test clerk diary=21");
  }

  @Test
  void bonusesToAConstantAddUpAndStopAtZero() {
    Trial trial =
        Trial.of(
                """
        - lasting: {on: my.squire, bonus: {card: host, to: attack, by: attack}}
        - set-value: {card: my.gold, to: my.squire.attack * 100 + their.squire.attack * 10 + squire.attack}
        """,
                """
          gold: {counter: true}
          squire: {constants: {attack: 2}}
          banner:
            bonus:
              - {card: my.board, to: attack, by: 1}
              - {card: this, to: value, by: 2}
              - {card: their.board, to: attack, by: -5}
        """)
            .with("my.board", "test squire banner gold")
            .with("their.board", "squire");
    assertThat(trial.cards("my.board")).contains("gold=502");
    assertThat(trial.values()).containsExactly(5, 1, 3);
  }
}

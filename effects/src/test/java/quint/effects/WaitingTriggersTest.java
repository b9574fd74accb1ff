package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.View;

/** Who hears a step that moves several cards, and what may still be moved once it is over. */
class WaitingTriggersTest {
  private static final String CARDS =
      """
        diary: {counter: true, values: [0, 99]}
        watcher: {triggers: {when: card-moves, from: any.board, do: [count]}}
        greeter: {triggers: {when: card-moves, do: [count]}}
        reader: {triggers: {when: card-drawn, while-in: hand, do: [count]}}
        sleeper: {triggers: {when: card-drawn, while-in: deck, do: [count]}}
        reaper: {triggers: {when: card-discarded, where: rider, do: [move-card: {to: my.board}]}}
        juggler:
          triggers:
            - {when: card-discarded, from: their.board, do: [move-card: {to: their.hand}, discard]}
        armour:
          triggers:
            - before: value-changes
              card: my.diary
              do: [cancel, change-value: {card: my.diary, by: event.amount - 1}]
      """;
  private static final String COUNT =
      "sequences: {count: [change-value: {card: any.diary, by: 1}]}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          discard: their.board                                       | 3
          remove: their.board                                        | 3
          move-card: {card: their.board, to: my.hand}                | 3
          transform: {card: their.board, into: watcher}              | 3
          shuffle: {card: their.board, into: their.deck}             | 0
          for-each: {card: their.board, do: [discard]}               | 1
          """)
  void aCardThatLeavesWithOthersHearsThemAll(String step, int heard) {
    assertThat(trial(step).with("their.board", "watcher novice abbot").cards("my.board"))
        .isEqualTo(heard == 0 ? "test diary" : "test diary=" + heard);
  }

  @Test
  void anEffectHearsTheStepThatTakesItsHostAndAViewKnowsThatHost() {
    Trial trial =
        trial(
                """
                lasting:
                    on: their.abbot
                    triggers: {when: card-discarded, card: host, do: [may: [move-card: {card: host, to: my.hand}]]}
                - discard: their.board""")
            .with("their.board", "novice abbot");
    Game imagined = trial.game().view(Player.PLAYER1).deal(1);
    imagined.answer(trial.offered().indexOf("Yes"));

    assertThat(trial.answer("Yes").cards("my.hand")).isEqualTo("abbot");
    assertThat(imagined.table()).isEqualTo(trial.game().table());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move-card: {card: my.hand, to: their.board}",
        "create: {card: greeter, to: their.board, count: 2}"
      })
  void aCardThatArrivesWithOthersHearsOnlyItself(String step) {
    assertThat(trial(step).with("my.hand", "greeter novice greeter").cards("my.board"))
        .isEqualTo("test diary=2");
  }

  @Test
  void aStepThatAsksForEachSlotIsStillOneStep() {
    Trial trial = trial("move-card: {card: my.hand, to: their.board, at: chosen}");

    assertThat(trial.with("my.hand", "greeter novice").answer("1").cards("my.board"))
        .isEqualTo("test diary=1");
  }

  @ParameterizedTest
  @CsvSource({"reader, 1", "sleeper, 3"})
  void drawingSeveralCardsIsOneStep(String first, int heard) {
    assertThat(trial("draw: 3").with("my.deck", first + " novice abbot").cards("my.board"))
        .isEqualTo("test diary=" + heard);
  }

  @Test
  void eachBeforeTriggerAppliesOnceAndAgainToWhatAWhenTriggerDoes() {
    String echo =
        "  echo: {triggers: {when: value-changes, if: event.amount == 8, do: [change-value: {by: 5}]}}";
    Trial trial = trial("change-value: {card: my.diary, by: 10}", echo);

    assertThat(trial.with("my.board", "armour armour echo").cards("my.board")).endsWith("diary=11");
  }

  @Test
  void aBeforeTriggerDoesNotHearTheAbilityThatItUses() {
    String cards =
        """
          greed: {play: [draw: 2]}
          twice: {triggers: {before: card-drawn, do: [cancel, use-ability: greed]}}
        """;
    Trial trial = trial("draw", cards).with("my.board", "twice");

    assertThat(trial.with("my.deck", "novice abbot prior").cards("my.hand"))
        .isEqualTo("novice abbot");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move-card: {card: this, to: my.deck}",
        "move-card: {card: event.card, where: rider, to: my.board, at: chosen}",
        "discard: this + my.hand",
        "remove",
        "shuffle: {card: it, into: my.deck}",
        "transform: {card: this, into: abbot}",
        "swap: [this, their.test]",
        "play-card: this",
        "let: {body: this}, discard: body"
      })
  void aWaitingTriggerLeavesACardThatHasMovedOn(String steps) {
    Trial trial = trial("discard: their.board", rider(steps)).with("my.board", "reaper");

    assertThat(trial.with("their.board", "rider").cards("my.board"))
        .isEqualTo("test reaper rider diary");
  }

  @Test
  void aCardThatWentAwayAndCameBackHasMovedOn() {
    Trial trial = trial("discard: their.board", rider("require: event.source is test, remove"));

    assertThat(
            trial.with("my.board", "juggler").with("their.board", "rider").cards("their.discard"))
        .isEqualTo("rider");
  }

  @Test
  void aTriggerFollowsItsOwnMovesAndFindsAnyCardWhereItLies() {
    String own = "move-card: {card: this, to: my.hand}, move-card: {card: this, to: my.deck}";
    String found = "move-card: {card: their.board where rider, to: my.deck}";

    assertThat(
            trial("discard: their.board", rider(own))
                .with("their.board", "rider")
                .cards("their.deck"))
        .isEqualTo("rider");
    assertThat(
            trial("discard: their.board", rider(found))
                .with("my.board", "reaper")
                .with("their.board", "rider")
                .cards("their.deck"))
        .isEqualTo("rider");
  }

  @Test
  void aViewDoesNotTellWhetherAHiddenCardHasMovedOn() {
    // The hash covers the paused sequences, and can be compared between two packs.
    assertThat(viewAfterTheOpponentBuries("first"))
        .hasSameHashCodeAs(viewAfterTheOpponentBuries("last"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          their.board                 | discard: their.board                         | 1
          their.board                 | move-card: {card: their.board, to: my.board} | 1
          any.board where not test    | move-card: {card: their.board, to: my.board} | 2
          their.board                 | swap: [their.novice, their.abbot]            | 2
          """)
  void aLoopSkipsACardThatHasLeftTheCollection(String cards, String step, int rounds) {
    Trial trial = trial("for-each: {card: " + cards + ", do: [count, " + step + "]}");

    assertThat(trial.with("their.board", "novice abbot").cards("my.board"))
        .endsWith("diary=" + rounds);
  }

  /** The opponent draws a card, and after a roll a trigger buries that one or another. */
  private static View viewAfterTheOpponentBuries(String end) {
    String cards =
        """
          burier:
            triggers:
              - {when: card-drawn, do: [let: {luck: roll(2)}, move-card: {card: %s of their.hand, to: their.deck}]}
              - {when: card-drawn, do: [may: [discard]]}
        """;
    return trial("opponent: [draw]", cards.formatted(end))
        .with("my.board", "burier")
        .with("their.hand", "abbot")
        .with("their.deck", "abbot")
        .game()
        .view(Player.PLAYER1);
  }

  private static String rider(String steps) {
    return "  rider: {triggers: {when: card-discarded, card: this, do: [" + steps + "]}}";
  }

  private static Trial trial(String step) {
    return trial(step, rider("draw"));
  }

  private static Trial trial(String step, String more) {
    String rider = more.contains("rider:") ? "" : "  rider:";
    return Trial.of("- " + step, CARDS, more, rider, COUNT).with("my.board", "test diary");
  }
}

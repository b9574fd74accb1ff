package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Rules;
import quint.engine.Winner;
import quint.engine.Zone;

class ActingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      move-card: {card: my.hand, to: my.deck}                  | my.deck     | novice prior scribe pilgrim
      move-card: {card: my.hand, to: my.deck, at: bottom}      | my.deck     | scribe pilgrim novice prior
      move-card: {card: my.hand, to: my.board, at: 2}          | my.board    | test novice prior abbot=7
      move-card: {card: my.hand, to: their.board}              | my.hand     | prior
      move-card: {card: my.abbot, to: my.hand}                 | my.hand     | novice prior abbot
      move-card: {card: any.board, where: last, to: owner.hand} | their.hand | almoner
      discard: any.board where value > 5                       | my.discard  | cellarer abbot
      remove: my.hand                                          | my.hand     | ''
      swap: [my.abbot, first of their.board]                   | their.board | abbot=7 novice novice almoner
      swap: [my.abbot, first of my.hand]                       | my.hand     | abbot prior
      draw: 9                                                  | my.hand     | novice prior scribe pilgrim cellarer
      draw: {count: 9, reshuffle: no}                          | my.hand     | novice prior scribe pilgrim
      change-value: {card: my.board, by: 3}                    | my.board    | test=8 abbot
      change-value: {card: my.hand, by: 3}                     | my.hand     | novice prior
      set-value: {card: my.board, to: sum(my.board) - value}   | my.board    | test=7 abbot=5
      create: {card: scribe, to: my.board, at: first, count: 9} | my.board   | scribe scribe scribe test abbot=7
      copy: {card: my.abbot, to: my.board}                     | my.board    | test abbot=7 abbot=7
      copy: {card: my.abbot, to: my.hand}                      | my.hand     | novice prior abbot
      transform: {card: my.board, into: first of my.hand}      | my.board    | novice novice
      play-card: {card: bottom of my.deck, at: first}          | my.board    | pilgrim test abbot=7
      use-ability: cellarer                                    | my.hand     | novice prior cellarer
      each-player: [discard: first of my.board]                | their.board | novice novice almoner
      {for-each: my.hand, do: [draw]}                          | my.deck     | ''
      {while: count(my.hand) < 3, do: [draw]}                  | my.deck     | pilgrim
      """)
  void aStepDoesWhatItSays(String step, String collection, String expected) {
    Trial trial =
        Trial.of("- " + step)
            .with("my.board", "test abbot=7")
            .with("my.hand", "novice prior")
            .with("my.deck", "scribe pilgrim")
            .with("my.discard", "cellarer")
            .with("their.board", "gardener novice novice almoner");
    assertThat(trial.cards(collection)).isEqualTo(expected);
  }

  @Test
  void aNamedResultIsTheCardsAsTheyWere() {
    Trial trial =
        Trial.of(
                """
        - let: {old: my.hand}
        - draw: {count: 2, as: new}
        - discard: old + (new where value > 6)
        """)
            .with("my.board", "test")
            .with("my.hand", "novice")
            .with("my.deck", "abbot pilgrim");
    assertThat(trial.cards("my.discard")).isEqualTo("novice abbot");
  }

  @Test
  void aSequenceTakesArguments() {
    Trial trial =
        Trial.of(
                "- mill: {n: 1 + 1, pile: their.deck}",
                """
        sequences:
          mill:
            takes: [n, pile]
            do: [discard: top n of pile]
        """)
            .with("my.board", "test")
            .with("their.deck", "novice prior abbot");
    assertThat(trial.cards("their.discard")).isEqualTo("novice prior");
  }

  @Test
  void aShuffleGivesEveryOrderEquallyOften() {
    Rules rules =
        Trial.compile(
                """
        goal: {when: false, distance: 1}
        setup: [shuffle: my.deck]
        turn: [choose-number: 2]
        cards: {a: , b: , c: }
        """)
            .rules();
    Map<String, Long> orders =
        IntStream.range(0, 6000)
            .mapToObj(
                seed -> Game.deal(rules, seed).table().cards(Player.PLAYER1, Zone.DECK).toString())
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
    assertThat(orders.values())
        .hasSize(6)
        .allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
  }

  @Test
  void aRollGivesEachOfItsSidesAndNoOther() {
    assertThat(
            IntStream.range(0, 12)
                .mapToObj(
                    seed ->
                        Trial.of("- set-value: {card: this, to: roll(2)}")
                            .seeded(seed)
                            .with("my.board", "test")
                            .cards("my.board")))
        .containsOnly("test=1", "test=2");
  }

  @Test
  void aCardCanWinOrLoseTheGame() {
    assertThat(Trial.of("- win").with("my.board", "test").game().winner())
        .isEqualTo(Winner.PLAYER1);
    assertThat(Trial.of("- lose\n- draw").with("my.board", "test").game().winner())
        .isEqualTo(Winner.PLAYER2);
  }

  @Test
  void aCardThatIsNamedByItsIdComesOnlyWhileItsSupplyLasts() {
    Trial trial =
        Trial.of(
                """
        - repeat: 3
          do: [move-card: {card: curse, to: their.discard}]
        - shuffle: {card: curse, into: my.deck}
        - create: {card: curse, to: my.hand}
        """,
                "  curse: {supply: 2}")
            .with("my.board", "test");
    assertThat(trial.cards("their.discard")).isEqualTo("curse curse");
    assertThat(trial.cards("my.deck")).isEmpty();
    assertThat(trial.cards("my.hand")).isEqualTo("curse");
  }

  @Test
  void cardsCanBeShuffledIntoTheirOwnersDecks() {
    Trial trial =
        Trial.of("- shuffle: {card: any.board except this, into: owner.deck}")
            .with("my.board", "test novice")
            .with("their.board", "abbot");
    assertThat(trial.cards("my.deck")).isEqualTo("novice");
    assertThat(trial.cards("their.deck")).isEqualTo("abbot");
  }
}

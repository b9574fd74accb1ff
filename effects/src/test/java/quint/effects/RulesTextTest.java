package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.words.English;
import quint.engine.Dice;
import quint.engine.Match;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;

class RulesTextTest {
  private static final String ANY_TABLE =
      """
      format: 2
      players: 3
      turn-limit: 30
      use: [playing-cards]
      piles:
        trick: {like: board, shared: yes}
        column: {like: board, shared: yes, count: 3}
      counters: {points: {}, trump: {shared: yes, value: hearts}}
      phases:
        dealing:
          start: [shuffle: deck, deal: 5]
        play:
          turn:
            - choose-number: 2
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [draw: 2]                                                        | Draw two cards.
      [{may: [require: my.gold > 1, draw], by: opponent}]              | If you have more than 1 gold and your opponent agrees, draw a card.
      [let: {survivor: random of my.board}, discard: my.board except survivor] | Pick a random card on your board (the survivor). Discard all cards on your board other than the survivor.
      [choose-card: {from: my.hand, as: mine}, draw, discard: mine]    | Choose a card from your hand (your card). Draw a card. Discard your card.
      [choose-card: {from: catalog, as: named}, discard: their.hand where kind == named.kind] | Choose a card (the named card). Discard all cards in your opponent's hand that are of the same kind as the named card.
      [move-card: {card: any.board, to: owner.hand}]                   | Put each card on either board into its owner's hand.
      [discard: my.hand where not last and value == 3]                 | Discard all cards in your hand that aren't last with a value of 3.
      [choose-card: my.hand, draw, discard]                            | Choose a card from your hand. Draw a card. Discard the chosen card.
      [choose-cards: my.hand, draw: 2, discard, draw: count(them)]     | Choose any number of cards from your hand. Draw two cards. Discard the chosen cards. Draw a card for each of them.
      [choose-card: {from: my.hand, as: old}, choose-card: my.discard, remove: old, move-card: {to: my.hand}] | Choose a card from your hand (the old card). Choose a card from your discard pile. Remove the old card from the game. Put the chosen card into your hand.
      [let: {n: count(my.board)}, change-value: {card: their.gold, by: -n}, change-value: {card: my.gold, by: n}] | Let X be the number of cards on your board. Your opponent loses X gold. Gain X gold.
      [draw: roll(6)]                                                  | Draw X cards, where X is a random number from 1 to 6.
      [let: {n: count(my.hand)}, discard: any.board, draw: n]          | Let X be the number of cards in your hand. Discard all cards on both boards. Draw X cards.
      [draw: count(my.board)]                                          | Draw a card for each card on your board.
      [choose-card: {from: their.board, where: value <= 3}, discard]   | Discard a card on your opponent's board with a value of 3 or less.
      [choose-card: {from: my.deck, where: monk}, move-card: {to: my.hand}, shuffle: my.deck] | Put a monk card from your deck into your hand. Shuffle your deck.
      [choose-cards: my.hand, discard, draw: count(them)]              | Choose any number of cards from your hand. Discard them. Draw a card for each of them.
      [choose-cards: {from: my.hand, up-to: 2}, remove]                | Remove up to two cards in your hand from the game.
      [choose-card: their.board, set-value: {card: this, to: it.value}, discard] | Choose a card on your opponent's board. Set the value of this card to its value. Discard it.
      [opponent: [choose-card: my.hand, discard]]                      | Your opponent discards a card from their hand.
      [may: [opponent: [draw, discard: my.hand]]]                      | You may have your opponent draw a card, then discard their hand.
      [opponent: [may: [draw]]]                                        | Your opponent may draw a card.
      [may: [require: my.gold > 1, change-value: {card: their.gold, by: -1}]] | If you have more than 1 gold, you may have your opponent lose 1 gold.
      [choose-card: {from: my.hand, where: not monk and not novice, optional: yes}, discard] | Discard up to one card from your hand that isn't a monk card or a Novice.
      [discard: random of their.hand]                                  | Discard a random card from your opponent's hand.
      [{if: count(my.hand) < 2, then: [draw], else: [lose]}]           | If there are fewer than two cards in your hand, draw a card; otherwise, lose the game.
      [create: {card: pilgrim, to: their.deck, count: 2}]              | Put two Pilgrims on top of your opponent's deck.
      [change-value: {card: my.gold, by: 2}]                           | Gain 2 gold.
      [choose-order: top 3 of my.deck, move-card: {to: my.deck}]       | Put the top three cards of your deck, in any order, on top of your deck.
      [choose-card: my.board, lasting: {on: it, until: end-of-turn, bonus: {card: host, by: 2}}] | Choose a card on your board. Until the end of this turn, it has +2.
          [opponent: [{may: [draw], else: [opponent: [draw]]}]] | Your opponent may draw a card; if not, you draw a card.
          [change-value: {card: their.gold, by: -1}, draw] | Your opponent loses 1 gold. Draw a card.
          [repeat: {times: 2, do: [change-value: {card: their.gold, by: -1}, draw]}] | Do this twice: your opponent loses 1 gold, then you draw a card.
          [may: [{if: my-turn, then: [draw]}, win]] | You may do this: if it is your turn, draw a card; then win the game.
          [choose-card: {from: my.deck, where: monk and value < 9}, remove] | Remove a monk card in your deck with a value below 9 from the game.
          [discard: my.hand where not monk] | Discard all cards in your hand that aren't monk cards.
          [choose-card: their.board, move-card: {to: my.hand}] | Put a card from your opponent's board into your hand.
          [choose-card: my.board except this, discard] | Discard another card on your board.
          [draw: (turn + 1) * 2 - (turn - 1)] | Draw X cards, where X is (the turn's number plus 1) times 2 minus (the turn's number minus 1).
          [let: {a: count(my.hand), b: count(their.hand)}, opponent: [draw: a], draw: b] | Let X be the number of cards in your hand, and Y be the number of cards in your opponent's hand. Your opponent draws X cards. Draw Y cards.
          [draw: count(my.deck + my.hand + my.discard)] | Draw a card for each card in your deck, hand or discard pile.
          [choose-number: 3, discard: random number of my.hand] | Choose a number from 1 to 3. Discard that many random cards from your hand.
          [{if: exists(my.played except this), then: [extra-turn]}] | If you have played another card this turn, take an extra turn.
          [choose-card: my.board, remove: effects-on(it)] | End all effects on a card on your board.
          [lasting: {until: end-of-my-next-turn, triggers: {when: turn-starts, whose: mine, do: draw}}] | At the start of your next turn, draw a card.
          [lasting: {until: end-of-turn, triggers: {when: value-changes, if: event.amount < 0, do: draw}}] | Until the end of this turn, when a card goes down in value, draw a card.
      [lasting: {triggers: {when: card-discarded, do: [move-card: {card: event.card, to: my.hand}]}}] | While this card is on a board, when a card is discarded, put that card into your hand.
      [lasting: {until: end-of-turn, triggers: {when: card-played, do: [discard: event.card]}}] | Until the end of this turn, when a card is played, discard that card.
      [lasting: {triggers: {when: card-played, do: [set-value: {card: host, to: event.card.value}]}}] | While this card is on a board, when a card is played, set the value of this card to the value of the played card.
      [choose-card: my.board, lasting: {on: it, until: end-of-turn, triggers: {when: card-played, do: [discard: host, discard: event.card]}}] | Choose a card on your board. Mark it; until the end of this turn, when a card is played, discard the marked card, then discard the played card.
      [lasting: {on: my.board, bonus: {card: host, by: 1}}] | For each card on your board, while it is on a board, it has +1.
      [lasting: {until: end-of-game, triggers: {when: card-drawn, do: [choose-card: my.board, swap: [it, event.card]]}}] | For the rest of the game, when a card is drawn, swap a card on your board with the drawn card.
      [lasting: {until: end-of-game, triggers: {when: card-drawn, do: [draw: this.value]}}] | For the rest of the game, when a card is drawn, draw X cards, where X is the value of this effect.
      [for-each: {card: my.board, as: friend, do: [for-each: {card: their.board, as: foe, do: [swap: [friend, foe]]}]}] | For each card on your board, for each card on your opponent's board (the foe), swap that card with the foe.
      [change-value: {card: my.gold, by: -turn + 3}] | Gain gold equal to minus the turn's number plus 3.
      [change-value: {card: my.gold, by: -(turn + 3)}] | Lose gold equal to (the turn's number plus 3).
      [draw: turn % 3 * 2 + roll(2) + 1] | Draw X cards, where X is ((the remainder of the turn's number divided by 3) times 2 plus a random number from 1 to 2) plus 1.
      [discard: my.hand where (monk or novice) and value < 3] | Discard all cards in your hand (that are monk cards or Novices) with a value below 3.
      [{if: my-turn or turn > 3 and turn < 9, then: [win]}] | If it is your turn or (the turn's number is more than 3 and the turn's number is less than 9), win the game.
      [choose-number: {to: 3, as: bid}, choose-number: 2, draw: bid + number] | Choose a number from 1 to 3 (the bid). Choose a number from 1 to 2. Draw X cards, where X is the bid plus that number.
      [let: {full: count(my.hand) > 2, leader: first of my.board}, discard: my.hand, require: full, discard: leader] | Note whether there are more than two cards in your hand ("full"), and note the first card of your board (the leader). Discard your hand. If "full" held, discard the leader.
      [reveal: {card: top 2 of my.deck, as: shown}, draw, discard: shown] | Reveal the top two cards of your deck. Draw a card. Discard the revealed cards.
      """)
  void aCardReadsLikeItsScript(String steps, String text) {
    assertThat(Trial.of(steps, "  prior: {tags: monk}\n  gold: {counter: yes}").text("test"))
        .isEqualTo(text);
  }

  @Test
  void smallWordsInsideANameStaySmall() {
    assertThat(English.title("the-keeper-of-keys")).isEqualTo("The Keeper of Keys");
  }

  @Test
  void aTriggerSaysWhenItRuns() {
    Trial trial =
        Trial.of(
            "[draw]",
            """
          owl: {triggers: {when: turn-starts, whose: mine, do: [draw]}}
          wall: {triggers: {before: card-discarded, card: neighbours, do: [cancel]}}
        """);
    assertThat(trial.text("owl")).isEqualTo("At the start of your turn, draw a card.");
    assertThat(trial.text("wall"))
        .isEqualTo("When one of the cards next to this one would be discarded, prevent that.");
  }

  @Test
  void aTriggerSaysItOnlyOfTheRightCard() {
    Trial trial =
        Trial.of(
            "[draw]",
            """
          veto: {triggers: {before: card-played, do: [discard: this, cancel]}}
          ghost: {triggers: {when: card-discarded, card: this, do: [draw, remove: this]}}
          ward: {play: [lasting: {triggers: {when: card-played, do: [discard: host]}}]}
        """);
    assertThat(trial.text("veto"))
        .isEqualTo("When a card is played, discard this card, then cancel that card's ability.");
    assertThat(trial.text("ghost"))
        .isEqualTo(
            "When this card is discarded, draw a card, then remove this card from the game.");
    assertThat(trial.text("ward-effect"))
        .isEqualTo("When a card is played, discard the marked card.");
  }

  @Test
  void namesBuiltOnNamesDoNotDoubleTheText() {
    String names =
        IntStream.range(1, 60)
            .mapToObj(n -> ", n" + n + ": n" + (n - 1) + " + n" + (n - 1))
            .collect(Collectors.joining());
    assertThat(Trial.of("[let: {n0: turn" + names + "}, draw: n59]").text("test"))
        .hasSizeLessThan(300);
  }

  @Test
  void anInheritedTextGoesWhenTheScriptIsReplaced() {
    assertThat(Trial.of("[draw]", "  novice: {copies: 1}").text("novice"))
        .startsWith("If your board has room");
    assertThat(Trial.of("[draw]", "  novice: {play: [draw]}").text("novice"))
        .isEqualTo("Draw a card.");
  }

  static List<StepKind> steps() {
    return Steps.builtIn();
  }

  @ParameterizedTest
  @MethodSource("steps")
  void everyStepsExampleIsWordedAndPlaysThroughRandomGames(StepKind step) {
    Pack pack =
        Trial.compile(
            step.format() == 1
                ? "extends: abbey\ncards:\n  test:\n    copies: 6\n    play:\n"
                    + step.example().indent(6)
                : ANY_TABLE + step.example().indent(6));
    Rules rules = pack.rules();
    assertThat(
            step.format() == 1
                ? rules.components().kind("test").orElseThrow().text()
                : pack.presentation().howToPlay().get(1))
        .matches("[A-Z][ -z]+\\.");
    Dice dice = new Dice(3);
    Strategy random =
        view -> {
          assertThat(view.deal(1).prompt()).isEqualTo(view.prompt());
          return dice.below(view.answerCount());
        };
    Transcript game =
        Match.play(
            Transcript.newGame(rules, 3), Collections.nCopies(pack.setup().players(), random));
    assertThat(Transcript.newGame(rules, 3).followedBy(game.events()).table().result()).isNotNull();
  }
}

package quint.studio.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Answer;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.View;
import quint.engine.Zone;

/** Format 2, a feature at a time: the turn of a small pack, and a scenario for it. */
class AnyTableTest {
  private static final String TABLE =
      """
      format: 2
      players: [3, 4]
      use: [playing-cards]
      piles:
        trick: {like: board, shared: yes}
        column: {like: board, shared: yes, count: 2}
      counters:
        n: {}
        total: {shared: yes}
        trump: {shared: yes, holds: suit}
        boss: {shared: yes, holds: player}
      definitions:
        worth: min(rank, 10)
        held: count(my.hand)
        pair: size == 2 and same(rank of set)
      """;

  private static final String HAND =
      "player1: {hand: [five-of-clubs, five-of-hearts, six-of-hearts, seven-of-hearts, king-of-spades]}, player2: {hand: [ace-of-clubs]}";

  private static void passes(String more, String scenario) {
    Pack pack = compile(more);
    assertThat(ScenarioSuite.of(new Packs(), pack, "case", scenario).run())
        .isNotEmpty()
        .allMatch(ScenarioResult::passed);
  }

  private static Pack compile(String more) {
    return new Packs().compile(new PackFiles.Layer("table", Map.of(PackFiles.MAIN, TABLE + more)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      count(my.hand where count(my.hand where rank == outer.rank) >= 2) | 2
      if left.hand is not empty and trick is empty then 1 else 0        | 1
      count(subsets(my.hand) where set == last size of my.hand)         | 5
      count(left.opponents) + 10 * count(left.others where held > 1)    | 12
      count(my.hand where hearts)                                       | 3
      count(subsets(my.hand) where sum(worth of set) == 15)             | 2
      count(subsets(my.hand) where pair)                                | 1
      count(highest(size of runs(rank of my.hand)))                     | 3
      sum(size of groups(rank of my.hand) where size > 1)               | 2
      different(suit of my.hand)                                        | 3
      highest(rank of my.hand).worth                                    | 10
      lowest(rank of my.hand + left.hand).rank                          | 5
      sum(worth of best-split(worth of my.hand, consecutive(rank of set) and size > 2)) | 18
      if (my.hand where five) is pair then 1 else 2                     | 1
      left.held + 10 * held                                             | 51
      highest(held of others).seat                                      | 2
      count(players where held > 0 and player != me)                    | 1
      count(players where exists(hand where rank > 12))                 | 2
      holder(ace-of-clubs).left.seat                                    | 3
      right.seat + 10 * count(their.hand)                               | 13
      if ace-of-clubs in left.hand then 1 else 0                        | 1
      if trump == none and boss == nobody then 1 else 0                 | 1
      """)
  void anExpressionHasItsValue(String expression, int value) {
    passes(
        "turn:\n  - set:\n      total: " + expression,
        "{given: {" + HAND + "}, expect: {table: {total: " + value + "}}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [reverse]                                            | []          | active: player3
      [drop-out: left]                                     | []          | active: player3, player2: {out: 1}
      [drop-out: left, next-player: player2]               | []          | active: player3
      [drop-out: others, rejoin: player3]                  | []          | active: player3
      [have: {player: others, do: [draw]}]                 | []          | player3: {hand: {size: 1}}, player1: {hand: {size: 5}}
      [for-each: {card: others, do: [change: {it.n: 2, my.n: 1}]}] | []  | player1: {n: 2}, player3: {n: 2}
      [end-turn, set: {total: 1}]                          | []          | table: {total: 0}
      [choose-player, set: {boss: chosen-player}]          | [player3]   | table: {boss: player3}
      [choose-value: suit, set: {trump: chosen-suit}]      | [Spades]    | table: {trump: spades}
      [choose-value: {of: rank, from: my.hand, where: chosen-rank > 5}] | [] | prompt: {answers: [Six, Seven, King]}
      [choose-number: {to: 4, where: number != 2}]         | []          | prompt: {answers: [1, 3, 4]}
      [choose-card: {from: my.hand, by: right}]            | []          | prompt: player3
      [choose-pile: columns, move-card: {card: my.hand, to: pile}] | [column-2] | table: {column-2: {size: 5}}
      [choose-pile: columns + trick, move-card: {card: my.hand, to: pile}] | [trick] | table: {trick: {size: 5}}
      [choose-cards: {from: my.hand, at-least: 2, such-that: consecutive(rank of set)}] | [seven-of-hearts] | prompt: {answers: [five-of-clubs, five-of-hearts, six-of-hearts]}
      [choose-cards: {from: my.hand, count: 3, such-that: same(rank of set)}, set: {total: count(them) + 1}, discard] | [] | table: {discard: []}
      [deal: {count: 2, to: columns, face-down: yes}, turn-up: columns where last, set: {total: count(columns where face-down)}] | [] | table: {total: 2}
      [together: {choose-option: {Up: [change: {total: 1}], Down: [change: {total: -10}]}}] | [Up, Down, Up] | table: {total: -8}, says: Player 2 chose "Down"
      [choose-action: {A: [choose-card: my.hand, discard], B: [choose-card: {from: my.hand, where: king}, remove]}] | [king-of-spades, B] | table: {discard: []}, player1: {hand: {size: 4}}
      [lose, have: {player: left, do: [lose]}]             | []          | winner: player3, ranks: [3, 2, 1]
      [end-game: {highest: held}]                          | []          | scores: [5, 1, 0], winner: player1
      [end-game: {lowest: n}]                              | []          | winner: draw, ranks: [1, 1, 1]
      [end-game: {winner: others}]                         | []          | ranks: [3, 1, 1]
      """)
  void aTurnHasItsOutcome(String turn, String answers, String expected) {
    passes(
        "turn: " + turn,
        "{given: {" + HAND + "}, answers: " + answers + ", expect: {" + expected + "}}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"their", "my.markers", "my.played", "columns where hearts", "columns + others"})
  void onlyWholePilesAreChosenAmongOrGoneThrough(String things) {
    assertThatThrownBy(() -> compile("turn: [choose-pile: {from: " + things + "}]"))
        .hasMessageContaining("whole piles are needed here");
    assertThatThrownBy(() -> compile("turn: [for-each: {pile: " + things + ", do: [draw]}]"))
        .hasMessageContaining("whole piles are needed here");
  }

  @Test
  void aVerbWithoutStepsIsOneProblemHoweverItIsUsed() {
    assertThatThrownBy(
            () ->
                compile(
                    """
                    sequences: {hurt: {takes: [target, amount], text: "Hurt {target}"}}
                    turn: [choose-card: my.hand, hurt: {target: it, amount: 1}, hurt: 2]
                    """))
        .isInstanceOfSatisfying(
            BadInput.class,
            bad ->
                assertThat(bad.problems())
                    .singleElement()
                    .satisfies(problem -> assertThat(problem.message()).contains("\"do\"")));
  }

  @Test
  void partnersWinTogether() {
    passes(
        "teams: 2\nturn: [change: {partner.n: count(opponents)}, win]",
        "{given: {}, expect: {player3: {n: 2}, winner: [player1, player3], ranks: [1, 3, 1, 3]}}");
  }

  @Test
  void anEffectLastsUntilItsPlayersNextTurnHoweverFarAwayThatIs() {
    String pack =
        """
        turn:
          - if: turn == 1
            then: [lasting: {until: start-of-my-next-turn, triggers: {when: turn-starts, do: [change: {total: 1}]}}]
          - choose-number: 2
        """;
    passes(pack, "{given: {players: 4}, answers: [1, 1, 1, 1, 1, 1], expect: {table: {total: 3}}}");
  }

  @Test
  void aPhaseCanBeSkippedRepeatedAndLeftEarly() {
    String pack =
        """
        phases:
          bidding: {turns: 2, turn: [choose-number: 2, require: number == 2, next-phase: playing]}
          never: {if: false, turn: [set: {total: 99}]}
          counting: {start: [change: {total: 1}]}
          playing: {turns: 1, turn: [choose-number: 2]}
        """;
    passes(
        pack,
        """
        - {given: {}, answers: [1, 1], expect: {table: {phase: playing, total: 1, round: 1}}}
        - {given: {}, answers: [2], expect: {table: {phase: playing, total: 0}}}
        - {given: {}, answers: [2, 1], expect: {table: {phase: bidding, round: 2}, active: player3}}
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      turn: [set: {trump: 3}]                              | a suit is needed here, but this is a number
      turn: [set: {n: 3}]                                  | say whose n this is
      turn: [set: {my.total: 3}]                           | is shared, so write it alone
      turn: [change: {trump: 1}]                           | holds no number to add to
      turn: [discard: my.trick]                            | is shared, so write it alone
      turn: [discard: my.hand where suit == queen]         | this compares a suit with a rank
      turn: [move-card: {card: my.hand, to: their.hand}]   | that of one player
      turn: [move-card: {card: my.hand, to: columns}]      | say which of these piles
      turn: [next-player: others]                          | one player is needed here
      turn: [together: [draw]]                             | only choices can be made in secret
      turn: [choose-again]                                 | only inside a "choose-action"
      turn: [end-game]                                     | say who wins
      turn: [check-goal]                                   | there is nothing to check
      turn: [discard: my.hand where outer.rank > 2]        | only in a filter inside another
      turn: [say: "{nobdy} wins"]                          | Did you mean "nobody"?
      setup: [deal: 5]                                     | Put it under "start"
      phases: {one: {start: [deal]}}                       | nobody would ever play
      teams: 5                                             | can't make 5 equal teams
      """)
  void aMistakeIsExplained(String more, String reason) {
    assertThatThrownBy(() -> compile(more))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "players: 3",
        "turn: [say: Hello]",
        "turn: [draw: count(players)]",
        "turn: [draw: {from: my.discard}]",
        "turn: [discard: highest(my.hand)]"
      })
  void format1SaysWhatNeedsFormat2(String more) {
    assertThatThrownBy(
            () ->
                new Packs()
                    .compile(
                        new PackFiles.Layer(
                            "old", Map.of(PackFiles.MAIN, "extends: abbey\n" + more))))
        .hasMessageContaining("needs format 2");
  }

  @Test
  void aSequenceCanBeGivenATextToSay() {
    String peg =
        """
        goal: {highest: n}
        sequences:
          peg: {takes: [points, reason], do: [change: {my.n: points}, say: "{points} for {reason}"]}
        turn: [peg: {points: %s, reason: "the nob of {left}"}]
        """;

    passes(peg.formatted("2"), "{name: x, given: {}, expect: {says: 2 for the nob of Player 2}}");
    assertThatThrownBy(() -> compile(peg.formatted("hield")))
        .hasMessageContaining("Did you mean \"held\"?");
  }

  @Test
  void aConditionOnASetCannotBeEscapedByChoosingNothing() {
    passes(
        "goal: {highest: n}\nturn: [choose-cards: {from: my.hand, such-that: sum(worth of set) == 15}]",
        "{name: x, given: {"
            + HAND
            + "}, expect: {prompt: {answers: [five-of-clubs, five-of-hearts, king-of-spades]}}}");
  }

  @Test
  void aWordAmongNumberedValuesCountsOnFromTheOneBefore() {
    Pack pack =
        compile("goal: {highest: n}\nturn: [draw]\nattributes: {grade: [9, 10, knave, knight]}");

    assertThat(pack.rules().components().attributes().get(2).values())
        .extracting(Attribute.Value::number)
        .containsExactly(9, 10, 11, 12);
  }

  @Test
  void aChoiceDoesNotShowCardsThatLieFaceDown() {
    Game game =
        Game.deal(
            compile(
                    """
      goal: {highest: n}
      start: [shuffle: deck, deal: {count: 2, to: my.board, face-down: yes}]
      turn: [shuffle: deck, choose-card: my.board, turn-up, choose-number: 2]
      """)
                .rules(),
            1);
    View view = game.view(PlayerId.PLAYER1);

    assertThat(game.prompt().answers())
        .hasSize(2)
        .allMatch(answer -> ((Answer.Pick) answer).card().equals(CardKind.HIDDEN.id()));
    Game imagined = view.deal(1);
    imagined.answer(1);
    assertThat(
            imagined.table().cards(Pile.of(PlayerId.PLAYER1, Zone.BOARD)).stream()
                .limit(2)
                .map(Card::faceDown))
        .containsExactly(true, false);
  }

  @Test
  void partnersWithScoresOfTheirOwnWinTogether() {
    Pack pack =
        new Packs()
            .compile(
                new PackFiles.Layer(
                    "teams",
                    Map.of(
                        PackFiles.MAIN,
                        """
      format: 2
      players: 4
      teams: 2
      use: [playing-cards]
      counters: {n: {}}
      goal: {highest: n}
      turn: [set: {player1.n: 5, player2.n: 3, player4.n: 3}, end-game]
      """)));

    assertThat(Game.deal(pack.rules(), 1).result())
        .isEqualTo(
            new Result(
                PlayerSet.of(List.of(PlayerId.PLAYER2, PlayerId.PLAYER4)),
                List.of(3, 1, 3, 1),
                List.of(5, 3, 0, 3)));
  }

  @Test
  void aFilterThatComparesACardWithItselfIsWarnedOf() {
    String yaml =
        "extends: abbey\ncards: {imp: {play: [discard: my.hand where count(my.hand where value == card.value) >= 3]}}";

    assertThat(
            new Packs()
                .compile(new PackFiles.Layer("old", Map.of(PackFiles.MAIN, yaml)))
                .warnings())
        .singleElement()
        .asString()
        .contains("compares a card's value with itself");
  }

  @Test
  void aSetUpThatDoesNotFitIsRefusedWithWhatWould() {
    Pack pack = new Packs().load("hearts");

    assertThatThrownBy(() -> pack.with(new GameSetup(3, Map.of())))
        .isInstanceOf(Refusal.class)
        .hasMessage("this game is for 4 players, not 3");
    assertThatThrownBy(() -> pack.with(new GameSetup(0, Map.of("targt", "5"))))
        .hasMessageContaining("Did you mean \"target\"?");
    assertThatThrownBy(() -> pack.with(new GameSetup(0, Map.of("Target", "0"))))
        .hasMessageContaining("from 1 to 1000");
  }

  private static List<String> failure(String more, String scenario) {
    return ScenarioSuite.of(new Packs(), compile(more), "case", scenario).run().get(0).failure();
  }

  @Test
  void aPositionCannotStartInAPhaseWithNoTurn() {
    String pack =
        "phases: {bid: {turns: 1, turn: [draw]}, play: {turns: 1, turn: [draw]}, scoring: {start: [set: {total: 29}]}}";

    assertThat(
            String.join(
                "\n",
                failure(pack, "{given: {table: {phase: scoring}}, expect: {table: {total: 29}}}")))
        .contains(
            "\"scoring\" has no \"turn\"",
            "with turns are: bid, play.",
            "from the last turn before it");
    passes(pack, "{given: {table: {phase: play}}, expect: {table: {total: 29}}}");
  }

  @ParameterizedTest
  @CsvSource({"0, no, 34", "1, no, 24", "0, yes, 32", "1, yes, 42"})
  void aTrickWasPlayedInOrderByThoseStillIn(int out, String reversed, int seats) {
    passes(
        "turn: [set: {total: 10 * player-of(first of trick).seat + player-of(last of trick).seat}, reverse, rejoin: everyone]",
        "{given: {players: 4, player3: {out: "
            + out
            + "}, table: {reversed: "
            + reversed
            + ", trick: [two-of-clubs, ace-of-clubs]}}, expect: {table: {total: "
            + seats
            + "}}}");
  }

  @Test
  void aFailureSaysWhereTheGameStopped() {
    String pack = "turn: [choose-number: 2, require: number == 2, win]";

    assertThat(failure(pack, "{given: {turn: 4}, answers: [1], expect: {table: {total: 1}}}"))
        .contains("The game stopped at the end of turn 4, with player2 to play next.")
        .anyMatch(line -> line.contains("prompt: any"));
    assertThat(failure(pack, "{given: {}, answers: [2], expect: {table: {total: 1}}}"))
        .isNotEmpty()
        .noneMatch(line -> line.contains("stopped"));
  }

  @Test
  void aTurnsLastLineStandsBesideTheStepThatMadeIt() {
    String pack = "phases: {play: {turns: 3, turn: [change: {my.n: 1}, set: {total: 0}]}}";

    assertThat(failure(pack, "{given: {}, expect: {table: {total: 1}}}"))
        .filteredOn(line -> line.contains("Player 1"))
        .singleElement()
        .asString()
        .contains(" change ");
  }

  @Test
  void aSearchThatIsTooLongIsNotCalledALoop() {
    Pack pack = compile("turn: [draw: count(subsets(deck) where sum(worth of set) < 0)]");
    assertThatThrownBy(() -> Game.deal(pack.rules(), 1))
        .hasMessageContaining("too many sets of 52 cards to try: the limit is 400,000");
  }
}

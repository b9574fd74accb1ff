package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final String MORE =
      """
        tally: {counter: true, values: [-9999, 9999], value: 0}
        gardener: {tags: [monk], constants: {cost: 4}}
        prior: {tags: [monk], constants: {cost: 1}}
        bell: {supply: 1}
      """;

  private static Trial trial(String steps) {
    return Trial.of(steps, MORE)
        .with("my.board", "gardener=4 test prior tally")
        .with("my.hand", "novice novice abbot")
        .with("my.deck", "scribe pilgrim almoner")
        .with("my.discard", "cellarer bellringer")
        .with("their.board", "abbot");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 + 2 * 3                                | 7
      (1 + 2) * 3 - -1                         | 10
      -7 / 2                                   | -4
      7 % 0                                    | 0
      1000000 * 1000000 / 1000                 | 1000
      count(any.board)                         | 4
      count(my.board where monk)               | 2
      count(my.hand where not novice)          | 1
      count(my.board where first or last)      | 2
      count(my.board where changed)            | 1
      count(my.board except neighbours)        | 1
      count(my.board + any.board + my.hand)    | 7
      count(supply)                            | 1
      count(random 9 of my.hand)               | 3
      kinds(my.hand)                           | 2
      sum(my.board)                            | 17
      sum(cost of my.board)                    | 5
      sum(printed-value of my.board)           | 15
      sum(top 2 of my.deck) + 1                | 13
      min(my.board)                            | 4
      max(their.hand)                          | 0
      max(3, abs(-4))                          | 4
      (top of my.discard).value                | 3
      value of bottom of my.deck               | 6
      value of first of my.deck where value < 7 | 5
      left-of(this).cost * this.slot           | 8
      count(right-of(my.prior))                | 0
      count(my.prior.owner.hand)               | 3
      COUNT(My.Hand) + Turn                    | 4
      """)
  void aNumberIsWorkedOut(String expression, int expected) {
    Trial trial = trial("- set-value: {card: my.tally, to: \"" + expression + "\"}");
    assertThat(trial.cards("my.board")).endsWith(expected == 0 ? " tally" : "tally=" + expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      my.gardener is a monk and this is not monk | true
      my.prior is last and not my.prior.first    | true
      this in my.hand or my.tally > 0            | false
      this not in their.board                    | true
      left-of(this) == my.gardener               | true
      first of my.hand is novice                 | true
      last of my.hand == first of their.board    | false
      last of my.hand is first of their.board    | true
      exists(their.discard) or not my-turn       | false
      2 <= 2 and 2 >= 3                          | false
      """)
  void aConditionIsWorkedOut(String condition, boolean expected) {
    assertThat(trial("- if: " + condition + "\n  then: [draw]").cards("my.hand").endsWith("scribe"))
        .isEqualTo(expected);
  }
}

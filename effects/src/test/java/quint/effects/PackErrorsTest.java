package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;

class PackErrorsTest {
  private static List<Problem> problems(String yaml) {
    return catchThrowableOfType(BadInput.class, () -> Trial.compile(yaml)).problems();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      chose-card: my.hand                      | 9  | unknown step "chose-card". Did you mean "choose-card"?
      choose-card: {form: my.hand}             | 23 | unknown key "form". Did you mean "from"?
      choose-card: {from:my.hand}              | 23 | a space is needed after the colon
      choose-card: my.hnad                     | 25 | Did you mean "hand"?
      choose-card: hand                        | 22 | say whose hand this is
      draw: my.hand                            | 15 | a number is needed here, but this is a collection
      draw: cuont(my.hand)                     | 15 | Did you mean "count"?
      draw: (1 + 2                             | 15 | bracket is never closed
      draw: 1.5                                | 17 | only whole numbers
      draw: this.value-1                       | 20 | put spaces around the minus sign
      discard                                  | 9  | nothing has been chosen before this step
      create: {card: pilgirm, to: my.hand}     | 24 | Did you mean "pilgrim"?
      move-card: {card: this, to: any.hand}    | 37 | say whose collection
      move-card: {card: this}                  | 9  | "to" is missing
      swap: [this, my.hand]                    | 22 | one card is needed here
      cancel                                   | 9  | only in a "before" trigger
      {draw: 1, discard: this}                 | 19 | needs a dash before it
      else: [draw]                             | 9  | belongs to the step above
      draw 2                                   | 9  | a colon is needed after the step's name: "draw: 2"
      -draw: 1                                 | 9  | a space is needed after the dash
      Draw a card.                             | 9  | steps are needed here, such as "- draw: 1", not a sentence
      discard top of my.deck                   | 9  | a colon is needed after the step's name
      discard: 1                               | 18 | say which cards, not how many
      choose-card: opponent's discard          | 30 | say whose it is with a dot
      discard: my.hand where card is 'scribe'  | 40 | without quotes
      move-card: my.hand                       | 9  | as in {to: my.hand}
      draw: two                                | 15 | in digits: 2
      trash: this                              | 9  | Did you mean "remove"?
      change-value: {card: this, by: min(3, 4)} | 40 | put an expression that has a comma in quotes
      """)
  void aMistakeInAStepIsPointedAtOnce(String step, int column, String message) {
    assertThat(problems("extends: abbey\ncards:\n  test:\n    play:\n      - " + step + "\n"))
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.headline())
                  .startsWith("trial/pack.yaml:5:" + column + ": ")
                  .contains(message);
              assertThat(problem.source()).endsWith(step);
            });
  }

  /** Quint 1.0 refuses each of these, so a pack that it is told it can read may not have them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      collections: {hand: {seen-by: everyone}}
      cards: {test: {play: [draw: count(any)]}}
      cards: {test: {play: [discard: my.board where novice except this]}}
      cards: {test: {play: [draw: sum(value of my.hand + my.board)]}}
      """)
  void whatCameWithFormat2NeedsIt(String line) {
    assertThat(problems("extends: abbey\n" + line + "\n"))
        .singleElement()
        .satisfies(problem -> assertThat(problem.headline()).contains("format 2"));
    assertThatNoException()
        .isThrownBy(() -> Trial.compile("format: 2\nextends: abbey\n" + line + "\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      0 | robber: {value: 4} | indent it under "cards:"
      0 | copies: 2          | indent it further than that card's id
      2 | play: [draw]       | indent it further than that card's id
      4 | robber: {value: 4} | line it up with the id of the card above
      4 | draw: 2            | it goes under "play:", after a dash
      4 | cost: 3            | write "constants: {cost: 3}"
      4 | effect: Draw       | steps go under "play"
      4 | type: monk         | go under "tags"
      4 | quantity: 3        | goes under "copies"
      4 | copys: 3           | Did you mean "copies"?
      """)
  void aStrayKeyIsToldWhereItBelongs(int indent, String line, String advice) {
    assertThat(problems("extends: abbey\ncards:\n  test:\n    value: 1\n" + line.indent(indent)))
        .singleElement()
        .satisfies(problem -> assertThat(problem.headline()).contains(":5:", advice));
  }

  @Test
  void everyMistakeIsReportedAndNoneTwice() {
    assertThat(
            problems(
                """
        extends: abbey
        titel: Mine
        cards:
          one:
            value: 12
            play:
              - choose-card: {from: my.bord, as: target}
              - discard: target
              - drow
          two: {copies: many}
          two: {}
        """))
        .extracting(Problem::line)
        .containsExactly(2, 5, 7, 9, 10, 11);
  }

  @Test
  void aSyntaxErrorIsTheOnlyOneOfItsFile() {
    assertThat(
            problems(
                """
        extends: abbey
        cards:
          one:
            text: Choose one: draw
            valeu: 3
          two:
            value:3
            copies:2
            play: [drow]
        """))
        .extracting(Problem::line)
        .containsExactly(4);
  }

  @Test
  void aStepThatUsesABrokenChoiceIsStillChecked() {
    assertThat(
            problems(
                """
        extends: abbey
        turn:
          - choose-card: my.bord
          - move-card: {to: hand}
          - reveal
          - draw: it.value
          - change-value: {by: it.value + 1}
        """))
        .extracting(Problem::line)
        .containsExactly(3, 4);
  }

  @Test
  void theValuesOfALineShareOneCopyOfIt() {
    List<Node> items = Yaml.parse("long.yaml", "#\n[a, b]").items();
    assertThat(items.get(1).spot().source()).isSameAs(items.get(0).spot().source());
  }

  static Stream<Map.Entry<String, String>> broken() {
    String bomb =
        IntStream.range(1, 30)
            .mapToObj(
                level ->
                    "a"
                        + level
                        + ": &a"
                        + level
                        + " [*a"
                        + (level - 1)
                        + ", *a"
                        + (level - 1)
                        + "]\n")
            .collect(Collectors.joining());
    String doubling =
        IntStream.range(1, 40)
            .mapToObj(level -> "  s" + level + ": [s" + (level - 1) + ", s" + (level - 1) + "]\n")
            .collect(Collectors.joining());
    return Stream.of(
        Map.entry("cards:\n\tone: {}", "2:1: this line is indented with a tab"),
        Map.entry("title: Abbey: the sequel", "1:13: a colon can't stand here"),
        Map.entry("title: \"Abbey\ncards: {}", "1:8: this quote is never closed"),
        Map.entry("cards: {one: {value: 1}\nturn: []", "1:8: this bracket is never closed"),
        Map.entry("title: a\u0001", "1:9: there is a control character"),
        Map.entry("", "\"goal\" is missing"),
        Map.entry("format: 3", "needs a newer Quint"),
        Map.entry("extends: abby", "Did you mean \"abbey\"?"),
        Map.entry("extends: abbey\ninclude: ../other.yaml", "no YAML file"),
        Map.entry("extends: abbey\nsequences: {a: [b], b: [a]}", "a > b > a"),
        Map.entry(
            "extends: abbey\nsequences:\n  s0: [draw]\n" + doubling, "the limit is 200,000 steps"),
        Map.entry("a0: &a0 [x]\n" + bomb, "counting each use of an alias"),
        Map.entry("a: &a [*a]", "no finished value"),
        Map.entry("a: " + "[".repeat(10_000), "the limit is 64 levels"),
        Map.entry(
            "extends: abbey\nturn: [draw: " + "(".repeat(200) + "]", "the limit is 64 levels"),
        Map.entry(
            "extends: abbey\ncards:\n"
                + IntStream.range(0, 5000)
                    .mapToObj(card -> "  c" + card + ":\n")
                    .collect(Collectors.joining()),
            "the limit is 5,000 kinds"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("broken")
  void aBrokenPackIsRefusedWithTheCause(Map.Entry<String, String> pack) {
    assertThatThrownBy(() -> Trial.compile(pack.getKey()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(pack.getValue());
  }
}

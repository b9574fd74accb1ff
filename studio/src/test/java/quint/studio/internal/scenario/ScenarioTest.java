package quint.studio.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.Series;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Match;
import quint.engine.Transcript;

class ScenarioTest {
  private static final Packs PACKS = new Packs();
  private static final Pack ABBEY = PACKS.load("abbey");
  private static final String GARDENER =
      """
      given:
        player1: {board: [pilgrim], hand: [gardener], deck: [novice, scribe, abbot, prior]}
      answers: [slot 2, +2, pilgrim]
      """;
  private static final String WIN =
      "given: {player1: {board: [bellringer, cellarer, almoner, scribe], hand: [abbot, pilgrim, pilgrim]}}\nai: classic\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          player1: {board: [pilgrim=7, gardener]}    | player1: {board: [gardener, pilgrim=7]}
          player1: {board: [Pilgrim = 7, gardener]}  | player1: {board: [pilgrim, gardener]}
          player1: {hand: [abbot, novice, scribe]}   | player1: {hand: [abbot, novice]}
          player1: {discard: []}                     | player1: {discard: [abbot]}
          player1: {board: {has: [pilgrim]}}         | player1: {board: {has: [pilgrim=5]}}
          player1: {hand: {has: [abbot]}}            | player1: {hand: {has: [abbot, abbot]}}
          player1: {board: {lacks: [abbot]}}         | player1: {board: {lacks: [pilgrim]}}
          player1: {deck: {starts: [prior]}}         | player1: {board: {starts: [gardener]}}
          player1: {board: {ends: [gardener]}}       | player1: {board: {ends: [abbot, pilgrim, gardener]}}
          player2: {deck: {size: 15}}                | player2: {deck: {size: 14}}
          player1: {values: [7, 2]}                  | player1: {values: [5, 2]}
          player1: {markers: []}                     | player1: {markers: [pilgrim=7]}
          winner: none                               | winner: player1
          turn: 2                                    | turn: 1
          active: player2                            | active: player1
          prompt: player2                            | prompt: player1
          prompt: {question: play a}                 | prompt: {question: trade}
          prompt: {answers: [1, 2, 3]}               | prompt: {answers: [1, 2]}
          prompt: any                                | prompt: {card: gardener}
          """)
  void eachExpectationCanPassAndCanFail(String right, String wrong) {
    assertThat(run(GARDENER + "expect: {" + right + "}").failure()).isEmpty();
    assertThat(run(GARDENER + "expect: {" + wrong + "}").toString())
        .contains("expected: ", "found: ");
  }

  @Test
  void aCounterCanBeExpectedAsAKey() {
    assertThat(
            ScenarioSuite.of(
                    PACKS,
                    PACKS.load("broadside"),
                    "t.yaml",
                    "{name: Hull, given: {}, expect: {player1: {hull: 3}, prompt: any}}")
                .run()
                .get(0)
                .failure())
        .contains("  expected: 3");
  }

  @Test
  void aFailureShowsTheDifferenceAndTheStepsThatRan() {
    ScenarioResult result = run(GARDENER + "expect:\n  player1: {board: [pilgrim=8, gardener]}");

    assertThat(result.failure())
        .startsWith(
            "player1's board (line 5)",
            "  expected: [pilgrim=8, gardener]",
            "  found:    [pilgrim=7, gardener]",
            "Steps that ran:")
        .anyMatch(line -> line.matches(" +abbey/pack.yaml:\\d+ change-value +.*Pilgrim.*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          given: {player1: {hand: [gardener]}}, expect: {winner: none}                  | The answers ran out. player1 is asked
          given: {player1: {hand: [gardener]}}, answers: [yes], expect: {winner: none}  | "yes" is not an answer here
          given: {}, answers: [1]                                                       | "expect" is missing
          given: {}, expect: {player1: {}}                                              | nothing is expected here
          given: {}, expect: {player1: {hand: {}}}                                      | nothing is expected here
          given: {}, expect: {player1: {hand: {has: []}}}                               | nothing is expected here
          given: {}, expect: {player1: {hand: {lacks: [abot]}}}                         | Did you mean "abbot"?
          given: {}, expcet: {winner: none}                                             | Did you mean "expect"?
          player1: {hand: []}                                                           | this is a position, not a scenario
          given: {}, ai: classic                                                        | say what it "must" or "must-not" play
          given: {}, ai: clasic, must: [1]                                              | Did you mean "classic"?
          given: {}, ai: classic, must-not: [joker]                                     | "joker" is not an answer here
          """)
  void aScenarioThatIsIncompleteOrCouldNotFailIsAFailure(String scenario, String reason) {
    assertThat(run("{" + scenario + "}").toString()).contains(reason);
  }

  @Test
  void whatTheNextTurnDoesByItselfIsLeftOut() {
    String given = "given: {player1: {hand: [pilgrim]}, player2: {hand: [pilgrim]}}\n";

    assertThat(run(given + "expect: {player2: {board: []}}").failure()).isEmpty();
    assertThat(run(given + "expect: {player2: {board: [pilgrim]}, prompt: player1}").failure())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[pilgrim]|[abbot]",
        "[pilgrim, slot 3]|[pilgrim, slot 2]",
        "[3, 3]|[3, 1]",
        "{winner: player1}|{winner: none}"
      })
  void aComputerPlayerMustOrMustNotMakeAMove(String made, String other) {
    assertThat(run(WIN + "must: " + made + "\nmust-not: " + other).failure()).isEmpty();
    assertThat(run(WIN + "must: " + other).failure())
        .first()
        .isEqualTo("classic, with seed 0, played [pilgrim, slot 3].");
    assertThat(run(WIN + "must-not: " + made).toString())
        .contains("the move that it must not make");
  }

  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void whatWasPlayedIsWrittenAsAScenarioThatPasses(String name) {
    checkWrittenScenarios(name, 40);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void soIsALongGameToItsEnd(String name) {
    checkWrittenScenarios(name, Integer.MAX_VALUE);
  }

  private static void checkWrittenScenarios(String name, int mostAnswers) {
    Pack usual = PACKS.load(name);
    Pack pack =
        usual.options().stream().anyMatch(option -> option.name().equals("target"))
            ? usual.with(new GameSetup(0, Map.of("target", "1")))
            : usual;
    Transcript whole =
        new Series(pack.rules(), Level.RANDOM, Level.RANDOM, 1).pairing(0).play(pack.rules());
    Transcript game =
        whole.decisions().stream()
            .skip(mostAnswers)
            .findFirst()
            .map(next -> whole.upTo(next.at()))
            .orElse(whole);
    StringBuilder file =
        new StringBuilder(ScenarioText.standalone("All of it: \"#1\"", pack).played(game));
    game.decisions().stream()
        .limit(Math.min(12, mostAnswers / 6))
        .forEach(
            decision ->
                file.append(
                    ScenarioText.standalone("Some", pack).played(game.upTo(decision.at()))));

    assertThat(ScenarioSuite.of(PACKS, ABBEY, "t.yaml", file.toString()).run())
        .hasSizeGreaterThan(5)
        .allMatch(ScenarioResult::passed)
        .first()
        .extracting(ScenarioResult::name)
        .isEqualTo("All of it: \"#1\"");
  }

  @Test
  void aMoveThatIsSavedAsATestIsTheOneThatWasReallyMade() {
    List<Computer> seats =
        List.of(new Computer(Level.CLASSIC, 11), new Computer(Level.CLASSIC, -12));
    Transcript game =
        Match.play(
            Transcript.newGame(ABBEY.rules(), 3), seats.get(0).strategy(), seats.get(1).strategy());
    ScenarioText text = ScenarioText.standalone("Odd", ABBEY);

    assertThat(game.decisions())
        .hasSizeGreaterThan(20)
        .allSatisfy(
            decision -> {
              Transcript before = game.upTo(decision.at());
              Computer computer = seats.get(decision.chooser().ordinal());
              assertThat(run(text.must(before, computer, List.of(decision.answer()))).failure())
                  .isEmpty();
              assertThat(run(text.mustNot(before, computer, List.of(decision.answer()))).toString())
                  .contains("must not make");
            });
  }

  @Test
  void aPacksScenariosArePlayedWithItAndABrokenFileStopsNoOther() throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        "extends: abbey\ncards: {bee: {value: 3}, wasp: {value: 4}}\n");
    Path tests = Files.createDirectories(folder.resolve("Tests"));
    Files.writeString(tests.resolve("a.yaml"), "- name: [\n");
    Path file =
        Files.writeString(
            tests.resolve("b.YML"),
            "given: {player1: {hand: [bee]}}\nexpect: {player1: {values: [3]}}\n");
    ScenarioSuite suite = ScenarioSuite.find(PACKS, folder.toString());

    assertThat(suite.run()).extracting(ScenarioResult::passed).containsExactly(false, true);
    assertThat(suite.unusedCards()).containsExactly("wasp");
    assertThat(ScenarioSuite.find(PACKS, file.toString()).run())
        .extracting(ScenarioResult::passed)
        .containsExactly(true);
  }

  @Test
  void aScenarioThatNotepadEndedInTxtIsRun() throws IOException {
    Files.writeString(folder.resolve("mine.yaml.txt"), "given: {}\nexpect: {turn: 9}\n");

    assertThat(ScenarioSuite.find(PACKS, folder.toString()).run())
        .extracting(ScenarioResult::passed)
        .containsExactly(false);
  }

  @Test
  void aPackWithoutScenariosDoesNotPass() throws IOException {
    Files.writeString(folder.resolve("pack.yaml"), "extends: abbey\n");

    assertThatThrownBy(() -> ScenarioSuite.find(PACKS, folder.toString()))
        .hasMessageContaining("there are no scenarios here");
  }

  private static ScenarioResult run(String text) {
    List<ScenarioResult> results = ScenarioSuite.of(PACKS, ABBEY, "t.yaml", text).run();
    assertThat(results).hasSize(1);
    return results.get(0);
  }
}

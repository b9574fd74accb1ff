package quint.studio.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Packs;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.saves.Positions;

class BundledScenariosTest {
  private static final Packs PACKS = new Packs();

  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void everyBundledCardHasScenariosAndTheyPass(String pack) {
    ScenarioSuite suite = ScenarioSuite.find(PACKS, pack);

    assertThat(suite.run()).isNotEmpty().filteredOn(result -> !result.passed()).isEmpty();
    assertThat(suite.unusedCards()).as("cards that no scenario plays").isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wipe-watcher",
        "replacement-once",
        "moved-before-trigger",
        "next-turn-with-extra",
        "last-known-value",
        "draws-itself"
      })
  void cardsDoWhatTheySay(String pack) {
    assertThat(ScenarioSuite.find(PACKS, "src/test/resources/faults/" + pack).run())
        .isNotEmpty()
        .filteredOn(result -> !result.passed())
        .isEmpty();
  }

  @Test
  @Tag("slow")
  void theComputerPlaysOnPastALoopThatItOnlyImagines() {
    cardsDoWhatTheySay("ai-imagined-loop");
  }

  @ParameterizedTest
  @CsvSource({
    "'', has, true", "'', lacks, true",
    "'format: 1,', has, true", "'format: 1,', lacks, false",
    "'format: 2,', has, false", "'format: 2,', lacks, true"
  })
  void aScenarioIsPlayedWithTheEditionThatItsFormatNamesOrElseWithEither(
      String format, String rum, boolean passes) {
    String scenario =
        """
        {%s pack: broadside,
         given: {whole: true, player1: {board: [hull, gold], hand: [rum], deck: [timber, deckhand]}, player2: {board: [hull, gold]}},
         expect: {player1: {hand: {%s: [rum]}}, prompt: player1}}
        """
            .formatted(format, rum);

    assertThat(ScenarioSuite.of(PACKS, PACKS.load("abbey"), "rum", scenario).run())
        .map(ScenarioResult::passed)
        .containsExactly(passes);
  }

  @Test
  void theManualsScenariosPass() throws IOException {
    List<ScenarioResult> results = new ArrayList<>();
    for (String example : examples("scenarios.md")) {
      results.addAll(ScenarioSuite.of(PACKS, PACKS.load("abbey"), "scenarios.md", example).run());
    }

    assertThat(results).hasSize(4).allMatch(ScenarioResult::passed);
  }

  @Test
  void theManualsPositionsLoad() throws IOException {
    assertThat(examples("positions.md"))
        .map(
            text ->
                new Positions(PACKS).parse("positions.md", text, Path.of("")).transcript().table())
        .map(table -> table.row(Pile.of(PlayerId.PLAYER2, Zone.BOARD)).toString())
        .containsExactly("[scribe, prior]", "[]", "[novice]", "[]");
  }

  private static List<String> examples(String page) throws IOException {
    return Pattern.compile("(?s)```yaml\n(.*?)```")
        .matcher(Files.readString(Path.of("../docs", page)))
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}

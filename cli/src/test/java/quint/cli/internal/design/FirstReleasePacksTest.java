package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Sprite;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Presentation;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.GoalRows;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.puzzles.internal.Tier;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

/**
 * The packs in {@code fixtures/1/pack} use all of format 1, and are never edited. If one of these
 * tests fails, packs and saves that people have will have changed their meaning too.
 */
class FirstReleasePacksTest {
  private static final String FOLDER = "../fixtures/1/pack/";
  private static final Packs PACKS = new Packs();

  @ParameterizedTest
  @CsvSource({"duel, 46", "runs, 2", "rows, 2", "guest, 1"})
  void theScenariosPass(String pack, int count) {
    assertThat(ScenarioSuite.find(PACKS, FOLDER + pack).run())
        .hasSize(count)
        .allMatch(ScenarioResult::passed);
  }

  @Test
  void whatPlayersAreShownIsRead() {
    Pack duel = PACKS.load(FOLDER + "duel");
    Presentation shown = duel.presentation();
    assertThat(List.of(shown.title(), shown.about(), shown.goal(), shown.valueName()))
        .containsExactly(
            "Duel",
            "Not a game to play, but one of everything.",
            "Bring your opponent to no life.",
            "health");
    assertThat(shown.howToPlay())
        .containsExactly("Play one card a turn.", "Draw three when you have none.");
    assertThat(shown.shownConstants()).containsExactly("cost", "attack");
    assertThat(shown.slots()).isEqualTo(4);
    assertThat(kind(duel, "ogre").name()).isEqualTo("Ögre the 1st");
    assertThat(kind(duel, "ogre").text()).isEqualTo("Big.");
  }

  @Test
  void theCollectionsAndTheEditCostsAreRead() {
    Components rows = PACKS.load(FOLDER + "rows").rules().components();
    assertThat(Stream.of(Zone.values()).map(zone -> rows.zone(zone).seenBy()))
        .containsExactly(
            ZoneRule.Visibility.HOLDER,
            ZoneRule.Visibility.BOTH,
            ZoneRule.Visibility.BOTH,
            ZoneRule.Visibility.NOBODY);
    assertThat(PACKS.load(FOLDER + "runs").rules().goalRows())
        .contains(
            new GoalRows(
                List.of(List.of(1, 2, 3), List.of(2, 3, 4), List.of(3, 4, 5), List.of(4, 5, 6)),
                3,
                4,
                2,
                5));
  }

  @Test
  void gridsAndImagesKeepTheirShades() {
    Pack duel = PACKS.load(FOLDER + "duel");
    PackArt art = new PackArt(duel);
    assertThat(
            List.of(
                art.portrait(kind(duel, "ant")),
                art.portrait(kind(duel, "bear")),
                art.portrait(kind(duel, "ogre")),
                art.back(),
                art.table(),
                art.title().orElseThrow()))
        .isEqualTo(
            Stream.of(".-+#_", ".-+#_", "..-+##_", "#.\n.#\n#.", "..\n.-", "+##+")
                .map(Sprite::parse)
                .toList());
  }

  @Test
  void theTiersOfPuzzlesAreRead() {
    assertThat(Tier.of(PACKS.load(FOLDER + "runs")))
        .map(
            tier ->
                List.of(
                    tier.name(),
                    tier.lesson(),
                    tier.adds().size(),
                    tier.turns(),
                    tier.greedyFails(),
                    tier.theirBoard(),
                    tier.discardPile()))
        .containsExactly(
            List.of("Bend", "Change a value.", 1, List.of(1), false, List.of(0, 1), List.of(0)),
            List.of("Tier 2", "", 5, List.of(2, 3), true, List.of(2), List.of(0, 1)));
  }

  private static CardKind kind(Pack pack, String id) {
    return pack.rules().components().kind(id).orElseThrow();
  }
}

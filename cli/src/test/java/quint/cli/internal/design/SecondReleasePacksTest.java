package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.CardKind;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.export.CardImages;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

/** The packs in {@code fixtures/2/pack}, which are never edited. */
class SecondReleasePacksTest {
  private static final String FOLDER = "../fixtures/2/pack/";
  private static final Packs PACKS = new Packs();

  @ParameterizedTest
  @CsvSource({
    "broadside, 27",
    "crazy-eights, 5",
    "duel, 36",
    "fair, 1",
    "fair.zip, 1",
    "gin-rummy, 6",
    "golf, 5",
    "hearts, 8",
    "market, 1",
    "sampler, 32",
    "skirmish, 80",
    "spades, 6"
  })
  void theScenariosPass(String pack, int count) {
    assertThat(ScenarioSuite.find(PACKS, FOLDER + pack).run())
        .hasSize(count)
        .allMatch(ScenarioResult::passed);
  }

  @Test
  void sheetsGiveTheirCardsAndDecks() {
    Pack market = PACKS.load(FOLDER + "market");

    assertThat(cards(market))
        .containsExactly(
            "Baker's Stall 3 [town] {busy=1, colour=1, cost=2}",
            "Café 2 [food, town] {colour=2, cost=3, sturdy=1}",
            "Goat 4 [farm] {colour=1, cost=4}",
            "+1 Cart 1 [farm] {cost=1}");
    assertThat(market.decks())
        .map(Deck::cards)
        .containsExactly(
            Map.of("bakers-stall", 3, "café", 2, "hay-cart", 1),
            Map.of("café", 1, "goat", 3, "hay-cart", 2));
    assertThat(cards(PACKS.load(FOLDER + "workbook")))
        .containsExactly("Barn Owl 4 [bird, night] {cost=2}", "Mole 1 [] {cost=-1}");
  }

  private static List<String> cards(Pack pack) {
    return pack.rules().components().kinds().stream()
        .filter(kind -> !kind.isMarker())
        .map(
            kind ->
                "%s %d %s %s"
                    .formatted(
                        kind.name(),
                        kind.value(),
                        new TreeSet<>(kind.tags()),
                        new TreeMap<>(kind.constants())))
        .toList();
  }

  @Test
  void aPictureForPaperIsFoundByItsCardsNameInAZippedNeighbour() throws IOException {
    Pack fair = PACKS.load(FOLDER + "fair.zip");
    CardKind stall = fair.rules().components().kind("bakers-stall").orElseThrow();

    try (CardImages images =
        new CardImages(new CardArt(fair, FOLDER + "fair.zip"), List.of(stall))) {
      assertThat(new Color(images.front(stall, 72).getRGB(90, 100))).isEqualTo(new Color(0xc83214));
    }
  }
}

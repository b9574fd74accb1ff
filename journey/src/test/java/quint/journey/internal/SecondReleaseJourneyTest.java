package quint.journey.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.journey.internal.Journeys.PACKS;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import quint.engine.CardKind;
import quint.engine.Transcript;

/** A journey, and runs as the second release left them in a user's folder. */
class SecondReleaseJourneyTest {
  private static final Journey MARKET =
      Journey.read(PACKS, PACKS.load("../fixtures/2/pack/market"));

  private static JourneyFolder folder(Journey journey) {
    return new JourneyFolder(
        Path.of("../fixtures/2/home"),
        journey,
        warning -> {
          throw new AssertionError(warning);
        });
  }

  @Test
  void aJourneyKeepsItsMeaning() {
    Rival drover = MARKET.rivals().get(0);
    Run merchant = Run.begin(MARKET, new RunCode(1, 1, 0));

    assertThat(MARKET.rivals()).map(Rival::id).containsExactly("drover", "tinker", "reeve");
    assertThat(drover.fullName()).isEqualTo("The Drover, in from the hills");
    assertThat(merchant.level(drover).effort()).isEqualTo(0.5);
    assertThat(merchant.greeting(drover)).isEqualTo("Mind the goats.");
    assertThat(merchant.livesLeft()).isEqualTo("2 permits left");
    assertThat(merchant.cards()).hasSize(6);
    assertThat(MARKET.prizes(MARKET.unlocked(1)))
        .map(CardKind::id)
        .containsExactly("goat", "hay-cart", "juggler");
  }

  @Test
  void aRunComesBackInTheMiddleOfItsGame() {
    JourneyFolder folder = folder(MARKET);
    Run run = folder.readRun().orElseThrow();
    Transcript game = folder.readGame(PACKS).orElseThrow().transcript();

    assertThat(run.step()).isEqualTo(Run.Step.GAME);
    assertThat(run.lives()).isOne();
    assertThat(run.relics()).map(Relic::id).containsExactly("awning");
    assertThat(game.decisions()).hasSize(3);
    assertThat(run.fight().start().start()).isEqualTo(game.start());
    assertThat(run.fight().start().seed()).isEqualTo(game.seed());
  }

  /** So the bundled journey must keep these rivals, the paths between them, and these relics. */
  @Test
  void aRunOfTheBundledJourneyGoesOnWithItsProgress() {
    JourneyFolder folder = folder(Journeys.ABBEY);
    Run run = folder.readRun().orElseThrow();

    assertThat(run.stage()).isEqualTo(3);
    assertThat(run.lives()).isEqualTo(2);
    assertThat(run.relics()).map(Relic::id).containsExactly("plumb-line", "hourglass");
    assertThat(run.cards()).hasSize(13);
    assertThat(folder.readProgress())
        .isEqualTo(new JourneyProgress(3, 1, 7, 1, Set.of("cook", "goose-girl", "porter")));
  }
}

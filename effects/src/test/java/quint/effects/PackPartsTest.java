package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quint.effects.internal.PackParts;

class PackPartsTest {
  private static final Packs PACKS = new Packs();

  private static Pack pack(String main, String... paths) {
    Map<String, String> files =
        new HashMap<>(Map.of(PackFiles.MAIN, "extends: broadside\n" + main));
    Stream.of(paths).forEach(path -> files.put(path, "cards: {}"));
    return PACKS.compile(new PackFiles.Layer("mine", files));
  }

  @Test
  void aGameLeavesOutTheJourneyAndKeepsEveryPictureThatItShows() {
    Pack pack =
        pack(
            "cards: {relic-hunter: {value: 1}}",
            "journey.yaml",
            "tutorial.yaml",
            "art/back.txt",
            "art/relic-hunter.txt",
            "art/relic-bell.txt",
            "art/journey-sky.txt",
            "art/prize.txt");

    PackFiles kept = PackParts.forGames(pack);

    assertThat(kept.own().files())
        .containsOnlyKeys("pack.yaml", "tutorial.yaml", "art/back.txt", "art/relic-hunter.txt");
    assertThat(kept.layers().get(0)).isEqualTo(pack.files().layers().get(0));
    assertThat(PackParts.haveSameRules(kept, pack.files())).isTrue();
    assertThat(PackParts.haveSameRules(kept, pack("", "tutorial.yaml").files())).isFalse();
  }

  @Test
  void aFileOfTheJourneysNameThatAPackIncludesIsPartOfItsRules() {
    Pack pack = pack("include: [./Journey.yml]", "journey.yaml", "art/spare.txt");

    assertThat(PackParts.forGames(pack)).isEqualTo(pack.files());
    assertThat(PackParts.rules(pack.files()).own().files())
        .containsOnlyKeys("pack.yaml", "journey.yaml");
  }
}

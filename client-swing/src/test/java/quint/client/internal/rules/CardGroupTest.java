package quint.client.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.RecordedGames;
import quint.engine.Components;

class CardGroupTest {
  @Test
  void aPackOfPlayingCardsIsItsFourSuits() {
    List<CardGroup> groups = CardGroup.of(RecordedGames.pack("hearts").rules().components());
    assertThat(groups)
        .extracting(CardGroup::title)
        .containsExactly("Clubs", "Diamonds", "Hearts", "Spades");
    assertThat(groups.get(0).copies()).isEqualTo("13 in the game");
    assertThat(groups.get(0).description())
        .startsWith("By rank: Two, Three")
        .endsWith("King, Ace.");
  }

  @Test
  void aCardWithTextStandsAlone(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("lady.yaml"),
            "format: 2\nextends: hearts\ncards:\n  queen-of-spades: {text: Worth 13 points.}\n");
    List<CardGroup> groups = CardGroup.of(WindowDriver.PACKS.load(file).rules().components());
    assertThat(groups)
        .extracting(group -> group.kinds().size())
        .containsExactlyInAnyOrder(13, 13, 13, 12, 1);
  }

  @Test
  void cardsWithoutAttributesAreAllListed() {
    Components broadside = RecordedGames.pack("broadside").rules().components();
    assertThat(CardGroup.of(broadside)).hasSameSizeAs(broadside.kinds());
  }
}

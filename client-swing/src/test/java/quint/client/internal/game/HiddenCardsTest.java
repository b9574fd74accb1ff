package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.saves.SavedSeat;

/** Nothing on the screen depends on a card that the viewer may not see. */
class HiddenCardsTest {
  @TempDir Path home;

  @Test
  void tablesThatDifferOnlyInHiddenCardsLookAndReadAlike() {
    String shown =
        "player1: {board: [novice], hand: [pilgrim, prior, abbot], deck: [%s]}\nplayer2: {board: [scribe], hand: [%s]}";
    assertThat(impressions(shown.formatted("gardener", "novice, almoner, almoner")))
        .isEqualTo(impressions(shown.formatted("cellarer", "prior, bellringer, abbot")))
        .isNotEqualTo(impressions(shown.formatted("cellarer", "prior, bellringer")));
  }

  @Test
  void atAHandOverNeitherHandShows() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(
          "player1: {hand: [pilgrim, novice, novice]}\nplayer2: {hand: [abbot, prior, scribe]}",
          SavedSeat.human("Bo"));
      assertThat(at.text()).doesNotContain("Novice", "Abbot");
      at.click("Show my hand");
      at.point(at.find("Novice"));
      assertThat(at.text()).doesNotContain("Abbot");
      at.click("Pilgrim");
      at.awaitText("Bo It is your move");
      assertThat(at.text()).doesNotContain("Novice", "Abbot");
      at.click("Show my hand");
      assertThat(at.text()).contains("Abbot").doesNotContain("Novice");
    }
  }

  /**
   * What is drawn and spoken at a prompt, over a preview that ends in a draw, and over the decks.
   */
  private List<Object> impressions(String position) {
    List<Object> seen = new ArrayList<>();
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(position, SavedSeat.computer("classic", 1, 1));
      for (String name :
          List.of("Hidden card", "your deck", "Classic's deck", "Pilgrim", "Slot 1")) {
        if (name.startsWith("Slot")) {
          at.point(at.find(name));
        } else {
          at.click(name);
        }
        at.settle();
        seen.add(Arrays.hashCode(at.picture().getRGB(0, 0, 800, 600, null, 0, 800)));
        seen.add(at.text());
      }
    }
    return seen;
  }
}

package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.internal.Review;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.recording.Recording;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.saves.Position;

class ReviewScreensTest {
  private static final Position MISSED =
      RecordedGames.position(
          """
      player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, scribe]}
      player2: {board: [pilgrim, almoner, scribe, prior], hand: [abbot, novice]}
      answers: [scribe, slot 1, "+1"]
      """);

  private static final Recording RECORDING =
      Recording.ofPosition(MISSED.pack(), MISSED.transcript());

  @TempDir Path home;
  private WindowDriver driver;

  @BeforeEach
  void sitDown() {
    driver = new WindowDriver(home);
  }

  @AfterEach
  void getUp() {
    driver.close();
  }

  @Test
  void aMomentShowsBothMovesOnTheTableAndCanBeTriedAgain() {
    WindowDriver.run(() -> driver.app().push(new ReviewScreen(driver.app(), RECORDING, 0.05)));
    driver.click("Turn 1: from 100% to ");
    assertThat(driver.text())
        .contains(
            "Play Scribe left of Novice",
            "Play Pilgrim right of Cellarer",
            "wins the game on the spot")
        .doesNotContain("Expert");
    awaitBoard("scribe", "novice", "gardener", "bellringer", "cellarer");
    driver.click("Better");
    awaitBoard("novice", "gardener", "bellringer", "cellarer", "pilgrim");

    driver.click("Try it again");
    driver.settle();
    assertThat(driver.transcript().table().row(Pile.of(PlayerId.PLAYER1, Zone.HAND)))
        .map(Card::id)
        .containsExactly("pilgrim", "scribe");
    driver.press(KeyEvent.VK_F10);
    driver.click("Leave");
    driver.press(KeyEvent.VK_I);
    driver.awaitText("Expert ▼");
    assertThat(driver.text()).contains("Turn 1 · Player 1");
  }

  @Test
  void theOtherSideHasAReviewOfItsOwn() {
    WindowDriver.run(() -> driver.app().push(new ReviewScreen(driver.app(), RECORDING, 0.05)));
    driver.awaitText("Turn 1: from");
    driver.press(KeyEvent.VK_S);
    driver.awaitText("too few moves");
    assertThat(driver.text()).contains("Player 2's moves").doesNotContain("Turn 1: from");
  }

  @Test
  void longWordsAreWholeInTheSmallestWindow() {
    String words =
        "Play Abbot between Gardener and Bellringer, trade Almoner on your board for Cellarer on Classic's board";
    Review.Moment moment =
        new Review.Moment(
            0,
            1,
            new Review.Choice(words, List.of(0), 0.2),
            new Review.Choice(words, List.of(1), 0.6),
            words + words);
    WindowDriver.run(
        () -> {
          MomentScreen screen =
              new MomentScreen(
                  driver.app(),
                  RECORDING,
                  new Review(PlayerId.PLAYER1, List.of(), List.of(moment)),
                  moment);
          driver.app().push(screen);
          assertThat(screen.descendants().filter(TextPane.class::isInstance))
              .hasSize(2)
              .noneMatch(Widget::isFocusable);
          assertThat(screen.descendants().filter(Label.class::isInstance).map(Label.class::cast))
              .singleElement()
              .matches(reason -> reason.height(reason.box().width()) <= reason.box().height());
        });
  }

  private void awaitBoard(String... ids) {
    driver.until(
        "the board is " + List.of(ids),
        () ->
            driver
                .top()
                .descendants()
                .anyMatch(
                    widget ->
                        widget instanceof TableView table
                            && table.table().cards(PlayerId.PLAYER1, Zone.BOARD).stream()
                                .map(Card::id)
                                .toList()
                                .equals(List.of(ids))
                            && !table.marks().pointers().isEmpty()));
  }
}

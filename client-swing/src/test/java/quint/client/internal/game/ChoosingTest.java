package quint.client.internal.game;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.ui.Widget;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.SavedSeat;

/** Picking cards and slots, and changing one's mind. */
class ChoosingTest {
  private static final String TABLE =
      """
      player1: {board: [bellringer, cellarer], hand: [gardener, pilgrim, almoner], discard: [abbot, scribe]}
      player2: {board: [novice, prior], hand: [pilgrim, pilgrim, abbot]}
      """;
  private static final String GARDENER = "Gardener, value 2, your hand";
  private static final String PILGRIM = "Pilgrim, value 5, your hand";

  private WindowDriver at;
  private GameScreen game;

  @BeforeEach
  void sitDown(@TempDir Path home) {
    at = new WindowDriver(home);
    game = at.play(TABLE, SavedSeat.computer("classic", 1, 1));
  }

  @AfterEach
  void leave() {
    at.close();
  }

  @Test
  void aCardAndThenASlotPlaysIt() {
    choose(GARDENER, "Slot 2");
    assertThat(board()).isEqualTo("[bellringer, gardener, cellarer]");
    assertThat(at.text()).contains("You play Gardener between Bellringer and Cellarer");
  }

  @Test
  void theAidShowsWhatTheNearestRowLacks() {
    at.set(SettingKey.AID, true);
    game =
        at.play(
            "player1: {board: [gardener, cellarer, pilgrim, scribe, prior]}",
            SavedSeat.computer("classic", 1, 1));
    assertThat(WindowDriver.get(() -> game.table().marks().notes().get(PlayerId.PLAYER1).text()))
        .isEqualTo("Nearest  4  5  (6)  7  8");
  }

  @Test
  void aCardCanBeDraggedToItsSlot() {
    Point from = at.middle(at.find(GARDENER));
    at.mouse(MouseEvent.MOUSE_PRESSED, from, MouseEvent.BUTTON1);
    at.mouse(MouseEvent.MOUSE_DRAGGED, new Point(from.x, from.y - 30), 0);
    Point to = at.middle(at.find("Slot 3"));
    at.mouse(MouseEvent.MOUSE_DRAGGED, to, 0);
    at.mouse(MouseEvent.MOUSE_RELEASED, to, MouseEvent.BUTTON1);
    at.settle();
    assertThat(board()).isEqualTo("[bellringer, cellarer, gardener]");
  }

  @Test
  void aSelectionSurvivesMisclicks() {
    choose(GARDENER, "Prior, value 8");
    at.click(new Point(1, 590), MouseEvent.BUTTON1);
    choose("Slot 1");
    assertThat(board()).isEqualTo("[gardener, bellringer, cellarer]");
  }

  @Test
  void clickingAnotherCardSelectsThatOneInstead() {
    choose(PILGRIM, GARDENER, "Slot 1");
    assertThat(board()).isEqualTo("[gardener, bellringer, cellarer]");
  }

  @Test
  void escapeAndRightClickTakeChoicesBackOneByOne() {
    choose(GARDENER, "Slot 1", "+2");
    at.press(VK_ESCAPE);
    at.find("+2");
    at.click(new Point(5, 5), MouseEvent.BUTTON3);
    assertThat(board()).isEqualTo("[bellringer, cellarer]");
    at.press(VK_ESCAPE);
    assertThat(at.transcript().events()).isEmpty();
  }

  @Test
  void escapeTakesNothingBackOnceACardHasBeenDrawn() {
    choose(PILGRIM, "Slot 3");
    Transcript before = at.transcript();
    at.press(VK_ESCAPE);
    assertThat(at.top().name()).isEqualTo("Menu");
    assertThat(at.transcript().events()).isEqualTo(before.events());
  }

  @Test
  void escapeWorksInAGameThatWasLoadedInMidTurn() {
    game = at.play(TABLE + "answers: [gardener, slot 1]", SavedSeat.computer("classic", 1, 1));
    at.press(VK_ESCAPE);
    at.find("Slot 1");
    assertThat(board()).isEqualTo("[bellringer, cellarer]");
  }

  @Test
  void undoGoesBackToTheStartOfTheMoveAndRedoGivesTheSameDraw() {
    choose(PILGRIM, "Slot 3");
    Table played = at.transcript().table();
    at.click("Undo");
    at.until("the move is undone", () -> at.transcript().events().isEmpty());
    at.settle();
    at.click("Redo");
    at.until("the move is back", () -> at.transcript().table().equals(played));
  }

  @Test
  void pointingAtATargetPreviewsItWithoutPlayingIt() {
    choose(GARDENER, "Slot 1", "+2");
    at.point(at.find("Cellarer, value 4, your board"));
    Place cellarer = new Place(Pile.of(PlayerId.PLAYER1, Zone.BOARD), 2);
    at.until("the preview shows", () -> game.table().marks().tags().equals(Map.of(cellarer, "→6")));
    assertThat(WindowDriver.get(() -> game.table().marks().notes().get(PlayerId.PLAYER1).text()))
        .endsWith("2  3  6");
    assertThat(board()).isEqualTo("[gardener, bellringer, cellarer]");
  }

  @Test
  void aDiscardPileIsListedFromItsTop() {
    at.click("your discard pile");
    assertThat(at.text()).contains("Scribe, value 7, 1 of 2");
    at.press(VK_ESCAPE);
    assertThat(at.text()).doesNotContain("1 of 2");
  }

  @Test
  void theWholeSupplyCanBeSeenAtAnyTime() {
    game = at.play("pack: broadside", SavedSeat.computer("classic", 1, 1));
    long kinds =
        game.game().pack().rules().components().kinds().stream()
            .filter(kind -> kind.supply() > 0)
            .count();
    at.click("Supply");
    assertThat(at.text()).contains("1 of " + kinds);
  }

  @Test
  void followingAHintWinsAGameThatCanBeWon() {
    game =
        at.play(
            "player1: {board: [cellarer, almoner, pilgrim, scribe], hand: [abbot, bellringer, prior]}",
            SavedSeat.computer("classic", 1, 1));
    at.click("Hint");
    for (int step = 0; step < 3; step++) {
      at.until("something is pointed out", () -> !game.table().marks().pointers().isEmpty());
      at.click(
          WindowDriver.get(
              () ->
                  game.table()
                      .widget(game.table().marks().pointers().iterator().next())
                      .orElseThrow()));
      at.settle();
    }
    at.awaitText("You win!");
  }

  @Test
  void theArrowKeysReachEveryCardOnTheTable() {
    Set<Widget> reached = new HashSet<>();
    Random random = new Random(1);
    for (int presses = 0; presses < 1500; presses++) {
      at.press(KeyEvent.VK_LEFT + random.nextInt(4));
      reached.add(WindowDriver.get(game::focused));
    }
    assertThat(reached)
        .containsAll(
            WindowDriver.get(() -> game.descendants().filter(Widget::isFocusable).toList()));
  }

  @Test
  void tabGoesFromAClickedCardToWhatCanBeChosen() {
    choose(GARDENER);
    at.press(KeyEvent.VK_TAB);
    assertThat(WindowDriver.get(() -> game.focused().name())).startsWith("Slot 1");
    choose("Slot 2");
    at.point(at.find(PILGRIM));
    at.press(KeyEvent.VK_TAB);
    assertThat(WindowDriver.get(() -> game.focused().name())).startsWith("+2");
  }

  @Test
  void aCardThatIsPlayedToTheDiscardPileIsNotPreviewedAsLost() {
    game =
        at.play(
            "{pack: broadside, player1: {hand: [cannon, timber, deckhand]}}",
            SavedSeat.computer("classic", 1, 1));
    at.point(at.find("Cannon"));
    at.until("the preview shows", () -> !game.table().marks().tags().isEmpty());
    assertThat(WindowDriver.get(() -> game.table().marks().tags().values())).containsExactly("→28");
  }

  @Test
  void aClickOnACardAgreesToPlayAnother() {
    game =
        at.play(
            "{player1: {hand: [novice, pilgrim, prior]}, answers: [novice]}",
            SavedSeat.computer("classic", 1, 1));
    choose(PILGRIM, "Slot 1");
    assertThat(at.text()).contains("You play Pilgrim left of Novice");
  }

  private void choose(String... names) {
    for (String name : names) {
      at.click(name);
      at.settle();
    }
  }

  private String board() {
    return WindowDriver.get(
        () -> game.table().table().cards(PlayerId.PLAYER1, Zone.BOARD).toString());
  }
}

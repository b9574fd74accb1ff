package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.client.internal.Sitting;
import quint.client.internal.recording.Games;
import quint.client.internal.recording.Recording;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.Player;
import quint.engine.Zone;
import quint.saves.Position;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** The screens, driven by mouse and keyboard on a stage that no window shows. */
class TimelineTest {
  @TempDir Path home;
  private Sitting sitting;

  @BeforeEach
  void sitDown() {
    sitting = new Sitting(home);
  }

  @AfterEach
  void getUp() {
    sitting.close();
  }

  @Test
  void threeKeysLeadFromAnOddMoveToATestThatFails() {
    SaveHeader seats =
        new SaveHeader(Games.pack("abbey"), SavedSeat.human(""), Games.seat(Level.CLASSIC, 3));
    sitting.play(seats, Games.played(seats, 1, 7));
    sitting.press(KeyEvent.VK_T);
    sitting.awaitText("Timeline: ");
    sitting.press(KeyEvent.VK_I);
    sitting.awaitText("picked, played");
    assertThat(sitting.text()).contains("Turn 6 · Classic", "Classic (real)");
    sitting.press(KeyEvent.VK_F);
    sitting.awaitText("It fails until the player stops making this move");
    assertThat(home.resolve("tests/classic-turn-6.yaml")).content().contains("must-not:");
  }

  @Test
  void theInspectorAsksAnotherLevelAndShowsTheSelectedMovesTable() {
    open(Games.example("finished.jsonl"));
    sitting.press(KeyEvent.VK_I);
    sitting.awaitText("picked, played");
    assertThat(Sitting.get(() -> table().table().cards(Player.PLAYER1, Zone.BOARD))).isEmpty();
    sitting.press(KeyEvent.VK_DOWN);
    assertThat(Sitting.get(() -> table().table().cards(Player.PLAYER1, Zone.BOARD))).isNotEmpty();
    sitting.press(KeyEvent.VK_L);
    sitting.click("Hard");
    sitting.awaitText("imagined games");
    assertThat(sitting.text()).contains("Hard ▼");
  }

  @Test
  void theScrubberIsDraggedFromEndToEnd() {
    open(Games.example("finished.jsonl"));
    Point middle = sitting.middle(Sitting.get(() -> only(Scrubber.class)));
    sitting.mouse(MouseEvent.MOUSE_PRESSED, middle, MouseEvent.BUTTON1);
    sitting.mouse(MouseEvent.MOUSE_DRAGGED, new Point(799, 0), 0);
    assertThat(sitting.text()).contains("event 139/139", "Timeline: Classic 1 wins");
    sitting.mouse(MouseEvent.MOUSE_DRAGGED, new Point(0, 0), 0);
    assertThat(sitting.text()).contains("Set-up · event 0/139");
  }

  @Test
  void aBranchLeavesItsSourceAloneEvenIfThatIsAnAutosave() throws IOException {
    Path source =
        Files.createDirectories(home.resolve("autosaves")).resolve("auto-20260101-000000.jsonl");
    Files.copy(Games.EXAMPLES.resolve("unfinished.jsonl"), source);
    open(new GameFiles(Sitting.PACKS).open(source));
    sitting.press(KeyEvent.VK_PAGE_UP);
    sitting.press(KeyEvent.VK_P);
    sitting.click("Your seat");
    sitting.click("Play");
    sitting.settle();
    sitting.until("the branch is saved", () -> sitting.shell().autosaves().files().size() == 2);
    assertThat(Sitting.get(() -> sitting.game().table().side())).isEqualTo(Player.PLAYER2);
    assertThat(source).hasSameBinaryContentAs(Games.EXAMPLES.resolve("unfinished.jsonl"));
  }

  @Test
  void aDamagedSaveIsOfferedUpToItsLastGoodLine() throws IOException {
    List<String> lines =
        new ArrayList<>(Files.readAllLines(Games.EXAMPLES.resolve("finished.jsonl")));
    lines.set(80, "{oops");
    GameFile damaged =
        new GameFiles(Sitting.PACKS).salvage(Files.write(home.resolve("bad.jsonl"), lines));
    Sitting.run(() -> Timeline.open(sitting.shell(), damaged));
    assertThat(sitting.text()).contains("bad.jsonl:81");
    sitting.click("Open up to there");
    sitting.awaitText("event 79/79");
  }

  @Test
  void noKeyGetsAtTheSecretsOfAnUnfinishedNetworkGame() throws IOException {
    Path file = home.resolve("lan.jsonl");
    Saves.write(file, Games.network(), Games.played(Games.network(), 1, 4));
    open(new GameFiles(Sitting.PACKS).open(file));
    for (int code = KeyEvent.VK_A; code <= KeyEvent.VK_Z; code++) {
      sitting.press(code);
      assertThat(sitting.top()).isInstanceOf(TimelineScreen.class);
    }
    assertThat(Sitting.get(() -> table().table().cards(Player.PLAYER2, Zone.DECK)))
        .allMatch(Card::isHidden);
    assertThat(sitting.text()).doesNotContain("Why?", "Thinking");
    sitting.click("Menu");
    assertThat(sitting.text()).contains("Leave").doesNotContain("Copy position");
  }

  @Test
  void aCostlyMoveOfTheReviewIsOneClickFromTheTimeline() {
    Position missed =
        Games.position(
            """
        player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, scribe]}
        player2: {board: [pilgrim, almoner, scribe, prior], hand: [abbot, novice]}
        answers: [scribe, slot 1, "+1"]
        """);
    Sitting.run(
        () ->
            sitting
                .shell()
                .push(
                    new ReviewScreen(
                        sitting.shell(),
                        Recording.ofPosition(missed.pack(), missed.transcript()),
                        0.05)));
    sitting.awaitText("Better: Play Pilgrim right of Cellarer");
    Widget list = sitting.find("Costly moves");
    sitting.click(list);
    sitting.awaitText("Play Scribe left of Novice");
    assertThat(sitting.text()).contains("Turn 1 · Player 1", "Expert ▼", "Timeline: ");
  }

  private void open(GameFile file) {
    Sitting.run(() -> Timeline.open(sitting.shell(), file));
    sitting.awaitText("Timeline: ");
  }

  private TableView table() {
    return only(TableView.class);
  }

  private <T> T only(Class<T> type) {
    return sitting
        .top()
        .descendants()
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .orElseThrow();
  }
}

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
import quint.ai.Computer;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.inspector.Inspector;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.table.TableView;
import quint.engine.Card;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.Save;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** The screens, driven by mouse and keyboard on a stage that no window shows. */
class TimelineTest {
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
  void threeKeysLeadFromAnOddMoveToATestThatFails() {
    SaveHeader seats =
        new SaveHeader(
            RecordedGames.pack("abbey"), SavedSeat.human(""), RecordedGames.seat(Level.CLASSIC, 3));
    driver.play(seats, RecordedGames.played(seats, 1, 7));
    driver.press(KeyEvent.VK_T);
    driver.awaitText("Timeline: ");
    driver.press(KeyEvent.VK_I);
    driver.awaitText("picked, played");
    assertThat(driver.text()).contains("Turn 6 · Classic", "Classic (real)");
    driver.press(KeyEvent.VK_F);
    driver.awaitText("It fails until the player stops making this move");
    assertThat(home.resolve("tests/classic-turn-6.yaml")).content().contains("must-not:");
  }

  @Test
  void theInspectorAsksAnotherLevelAndShowsTheSelectedMovesTable() {
    open(RecordedGames.example("finished.jsonl"));
    driver.press(KeyEvent.VK_I);
    driver.awaitText("picked, played");
    assertThat(WindowDriver.get(() -> table().table().cards(PlayerId.PLAYER1, Zone.BOARD)))
        .isEmpty();
    driver.press(KeyEvent.VK_DOWN);
    assertThat(WindowDriver.get(() -> table().table().cards(PlayerId.PLAYER1, Zone.BOARD)))
        .isNotEmpty();
    driver.press(KeyEvent.VK_L);
    driver.click("Hard");
    driver.awaitText("imagined games");
    assertThat(driver.text()).contains("Hard ▼");
  }

  @Test
  void aThreatIsNamedSteppedThroughAndCompared() {
    driver.play(
        """
     player1: {board: [novice, novice], hand: [pilgrim, prior]}
     player2: {board: [bellringer, cellarer, pilgrim, almoner], discard: [novice, novice], hand: [abbot, scribe, prior]}
     """,
        RecordedGames.seat(Level.CLASSIC, 3));
    driver.press(KeyEvent.VK_T);
    driver.awaitText("Timeline: ");
    driver.press(KeyEvent.VK_I);
    driver.awaitText("loses at once if Classic holds Gardener (4");

    driver.click("Cards");
    driver.awaitText("In Classic's hand: Gardener, Scribe, Prior and Abbot 4");
    driver.press(KeyEvent.VK_N);
    driver.awaitText("Line of play: You play");
    assertThat(WindowDriver.get(() -> table().table().cards(PlayerId.PLAYER1, Zone.BOARD)))
        .hasSize(3);
    driver.press(KeyEvent.VK_N);
    assertThat(driver.text()).contains(", 2 of ");

    driver.press(KeyEvent.VK_A);
    driver.find("Answers: Pilgrim");
    driver.press(KeyEvent.VK_ENTER);

    driver.until(
        "it asks for the slot",
        () -> driver.text().contains("Answers: ") && !driver.text().contains("Answers: Pilgrim"));
    driver.press(KeyEvent.VK_ENTER);
    driver.awaitText("Against “Play Pilgrim at the left end”");
  }

  @Test
  void theEditorKeepsTheComputerThatWasInspected() {
    SaveHeader seats =
        new SaveHeader(
            RecordedGames.pack("abbey"),
            SavedSeat.computer("hard", 41, 0.1),
            SavedSeat.computer("hard", 41, 0.1));
    Transcript game = RecordedGames.played(seats, 1, 3);
    WindowDriver.run(() -> driver.app().navigator().timeline(new Save(seats, game)));
    driver.awaitText("Timeline: ");
    driver.press(KeyEvent.VK_T);
    driver.awaitText("Table editor");
    driver.press(KeyEvent.VK_I);
    driver.awaitText("Hard ▼");
    assertThat(WindowDriver.get(() -> only(Inspector.class).computer(PlayerId.PLAYER1)))
        .isEqualTo(new Computer(Level.HARD, 41, 0.1));

    driver.press(KeyEvent.VK_L);
    driver.click("Easy");
    driver.click("Back");
    driver.awaitText("Table editor");
    driver.press(KeyEvent.VK_I);
    driver.awaitText("Easy ▼");
    assertThat(WindowDriver.get(() -> only(Inspector.class).computer(PlayerId.PLAYER1)))
        .isEqualTo(new Computer(Level.EASY, 41, 0.1));
  }

  @Test
  void theScrubberIsDraggedFromEndToEnd() {
    open(RecordedGames.example("finished.jsonl"));
    Point middle = driver.middle(WindowDriver.get(() -> only(Scrubber.class)));
    driver.mouse(MouseEvent.MOUSE_PRESSED, middle, MouseEvent.BUTTON1);
    driver.mouse(MouseEvent.MOUSE_DRAGGED, new Point(799, 0), 0);
    assertThat(driver.text()).contains("event 139/139", "Timeline: Classic 1 wins");
    driver.mouse(MouseEvent.MOUSE_DRAGGED, new Point(0, 0), 0);
    assertThat(driver.text()).contains("Set-up · event 0/139");
  }

  @Test
  void aBranchLeavesItsSourceAloneEvenIfThatIsAnAutosave() throws IOException {
    Path source =
        Files.createDirectories(home.resolve("autosaves")).resolve("auto-20260101-000000.jsonl");
    Files.copy(RecordedGames.EXAMPLES.resolve("unfinished.jsonl"), source);
    open(new GameFiles(WindowDriver.PACKS).open(source));
    driver.press(KeyEvent.VK_PAGE_UP);
    driver.press(KeyEvent.VK_P);
    driver.click("Your seat");
    driver.click("Play");
    driver.settle();
    driver.until("the branch is saved", () -> driver.app().autosaves().files().size() == 2);
    assertThat(WindowDriver.get(() -> driver.game().table().side())).isEqualTo(PlayerId.PLAYER2);
    assertThat(source).hasSameBinaryContentAs(RecordedGames.EXAMPLES.resolve("unfinished.jsonl"));
  }

  @Test
  void aDamagedSaveIsOfferedUpToItsLastGoodLine() throws IOException {
    List<String> lines =
        new ArrayList<>(Files.readAllLines(RecordedGames.EXAMPLES.resolve("finished.jsonl")));
    lines.set(80, "{oops");
    GameFile damaged =
        new GameFiles(WindowDriver.PACKS).salvage(Files.write(home.resolve("bad.jsonl"), lines));
    WindowDriver.run(() -> driver.app().navigator().timeline(damaged));
    assertThat(driver.text()).contains("bad.jsonl:81");
    driver.click("Open up to there");
    driver.awaitText("event 79/79");
  }

  @Test
  void noKeyGetsAtTheSecretsOfAnUnfinishedNetworkGame() throws IOException {
    Path file = home.resolve("lan.jsonl");
    Saves.write(file, RecordedGames.network(), RecordedGames.played(RecordedGames.network(), 1, 4));
    open(new GameFiles(WindowDriver.PACKS).open(file));
    for (int code = KeyEvent.VK_A; code <= KeyEvent.VK_Z; code++) {
      driver.press(code);
      assertThat(driver.top()).isInstanceOf(TimelineScreen.class);
    }
    assertThat(WindowDriver.get(() -> table().table().cards(PlayerId.PLAYER2, Zone.DECK)))
        .allMatch(Card::isHidden);
    assertThat(driver.text()).doesNotContain("Why?", "Thinking");
    driver.click("Menu");
    assertThat(driver.text()).contains("Leave").doesNotContain("Copy position");
  }

  private void open(GameFile file) {
    WindowDriver.run(() -> driver.app().navigator().timeline(file));
    driver.awaitText("Timeline: ");
  }

  private TableView table() {
    return only(TableView.class);
  }

  private <T> T only(Class<T> type) {
    return driver
        .top()
        .descendants()
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .orElseThrow();
  }
}

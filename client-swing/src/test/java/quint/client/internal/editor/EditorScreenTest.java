package quint.client.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.title.TitleScreen;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;

/** The table editor, driven by mouse and keyboard on a stage that no window shows. */
class EditorScreenTest {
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
  void aTableIsArrangedThenSavedAndExplained() {
    Position start =
        RecordedGames.position(
            "player1: {board: [novice, gardener, bellringer], hand: [abbot, pilgrim]}\npuzzle: {turns: 1}");
    WindowDriver.run(() -> driver.app().navigator().editor(start.pack(), start.transcript()));
    Point card = driver.middle(driver.find("Abbot, value 9, Player 1's hand"));
    driver.mouse(MouseEvent.MOUSE_PRESSED, card, MouseEvent.BUTTON1);
    driver.mouse(MouseEvent.MOUSE_DRAGGED, new Point(card.x, card.y - 30), 0);
    Point gap = driver.middle(driver.find("Slot 4 of Player 1's board"));
    driver.mouse(MouseEvent.MOUSE_DRAGGED, gap, 0);
    driver.mouse(MouseEvent.MOUSE_RELEASED, gap, MouseEvent.BUTTON1);
    driver.click("Abbot, value 9, Player 1's board");
    driver.press(KeyEvent.VK_4);
    driver.press(KeyEvent.VK_S, InputEvent.CTRL_DOWN_MASK);
    driver.type("mine");
    driver.press(KeyEvent.VK_ENTER);
    Path saved = home.resolve("saves/mine.yaml");
    driver.until("it is saved", () -> Files.exists(saved));
    assertThat(saved).content().contains("board: [novice, gardener, bellringer, abbot=4]");
    driver.click("Explain");
    driver.awaitText("score win, Play Pilgrim right of Abbot");
  }

  @Test
  void aCardGetsCountersAnOwnerAndAHostAndKeepsThemAsItsRowChanges() {
    Position start =
        RecordedGames.position(
            "pack: skirmish\nplayer1: {board: [tern, gull poison=2, opener], hand: []}\nplayer2: {hand: []}");
    WindowDriver.run(() -> driver.app().navigator().editor(start.pack(), start.transcript()));
    driver.click("Opener");
    driver.press(KeyEvent.VK_E);
    driver.press(KeyEvent.VK_ENTER);
    driver.press(KeyEvent.VK_DOWN);
    driver.press(KeyEvent.VK_ENTER);
    driver.click("Done");
    driver.press(KeyEvent.VK_ESCAPE);
    driver.click("Gull");
    driver.click("From");
    driver.click("Counters, host");
    driver.press(KeyEvent.VK_DOWN);
    driver.press(KeyEvent.VK_DOWN);
    driver.press(KeyEvent.VK_PLUS);
    driver.click("Done");
    driver.click("Tern");
    driver.click("Save");
    driver.type("mine");
    driver.press(KeyEvent.VK_ENTER);
    Path saved = home.resolve("saves/mine.yaml");
    driver.until("it is saved", () -> Files.exists(saved));
    assertThat(saved)
        .content()
        .contains(
            "board: [{card: gull, poison: 2, wounds: 1, owner: player2}, tern, {card: opener, attached-to: player1 board 1}]");
  }

  @Test
  void aTableOfColumnsIsArrangedAndSaved() {
    Position start =
        RecordedGames.position(
            "pack: golf\ntable: {column-1: [two-of-clubs, five-of-hearts], column-2: [nine-of-spades]}");
    WindowDriver.run(() -> driver.app().navigator().editor(start.pack(), start.transcript()));
    driver.click("Five of Hearts");
    driver.click("Nine of Spades");
    driver.click("Two of Clubs");
    driver.click("Turn face down");
    driver.press(KeyEvent.VK_O);
    driver.click("Options");
    driver.click("Option: Wrap: no");
    driver.click("Done");
    driver.click("Apply");
    driver.click("Save");
    driver.type("mine");
    driver.press(KeyEvent.VK_ENTER);
    Path saved = home.resolve("saves/mine.yaml");
    driver.until("it is saved", () -> Files.exists(saved));
    assertThat(saved)
        .content()
        .contains("column-2: [nine-of-spades, five-of-hearts]", "face-down: true", "wrap: yes");
  }

  @Test
  void thePhaseAndAScoreAreSetInTheListOfCounters() {
    Position start = RecordedGames.position("pack: hearts\ntable: {phase: passing}");
    WindowDriver.run(() -> driver.app().navigator().editor(start.pack(), start.transcript()));
    driver.click("Counters");
    driver.point(driver.find("Counter: "));
    driver.press(KeyEvent.VK_HOME);
    driver.press(KeyEvent.VK_ENTER);
    assertThat(driver.text()).contains("Phase: Tricks");
    driver.press(KeyEvent.VK_END);
    driver.press(KeyEvent.VK_ENTER);
    driver.type("87");
    driver.press(KeyEvent.VK_ENTER);
    assertThat(driver.text()).contains("Player 4 · Points: 87");
  }

  @Test
  void leavingAnUnsavedTableAsksFirst() {
    Pack pack = RecordedGames.pack("broadside");
    WindowDriver.run(
        () -> driver.app().navigator().editor(pack, Transcript.newGame(pack.rules(), 0)));
    driver.click("Hull");
    driver.press(KeyEvent.VK_MINUS);
    assertThat(driver.text()).contains("Hull, now 29");
    driver.click("Back");
    driver.click("Discard");
    assertThat(driver.top()).isInstanceOf(TitleScreen.class);
  }
}

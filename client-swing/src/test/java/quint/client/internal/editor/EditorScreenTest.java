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
import quint.client.internal.Sitting;
import quint.client.internal.recording.Games;
import quint.client.internal.title.TitleScreen;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;

/** The table editor, driven by mouse and keyboard on a stage that no window shows. */
class EditorScreenTest {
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
  void aTableIsArrangedThenSavedAndExplained() {
    Position start =
        Games.position(
            "player1: {board: [novice, gardener, bellringer], hand: [abbot, pilgrim]}\npuzzle: {turns: 1}");
    Sitting.run(() -> sitting.shell().navigator().editor(start.pack(), start.transcript()));
    Point card = sitting.middle(sitting.find("Abbot, value 9, Player 1's hand"));
    sitting.mouse(MouseEvent.MOUSE_PRESSED, card, MouseEvent.BUTTON1);
    sitting.mouse(MouseEvent.MOUSE_DRAGGED, new Point(card.x, card.y - 30), 0);
    Point gap = sitting.middle(sitting.find("Slot 4 of Player 1's board"));
    sitting.mouse(MouseEvent.MOUSE_DRAGGED, gap, 0);
    sitting.mouse(MouseEvent.MOUSE_RELEASED, gap, MouseEvent.BUTTON1);
    sitting.click("Abbot, value 9, Player 1's board");
    sitting.press(KeyEvent.VK_4);
    sitting.press(KeyEvent.VK_S, InputEvent.CTRL_DOWN_MASK);
    sitting.type("mine");
    sitting.press(KeyEvent.VK_ENTER);
    Path saved = home.resolve("saves/mine.yaml");
    sitting.until("it is saved", () -> Files.exists(saved));
    assertThat(saved).content().contains("board: [novice, gardener, bellringer, abbot=4]");
    sitting.click("Explain");
    sitting.awaitText("score win, Play Pilgrim right of Abbot");
  }

  @Test
  void leavingAnUnsavedTableAsksFirst() {
    Pack pack = Games.pack("broadside");
    Sitting.run(
        () -> sitting.shell().navigator().editor(pack, Transcript.newGame(pack.rules(), 0)));
    sitting.click("Hull");
    sitting.press(KeyEvent.VK_MINUS);
    assertThat(sitting.text()).contains("Hull, now 29");
    sitting.click("Back");
    sitting.click("Discard");
    assertThat(sitting.top()).isInstanceOf(TitleScreen.class);
  }
}

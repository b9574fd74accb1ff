package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.Speed;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;
import quint.saves.SavedSeat;

class FinaleTest {
  private static final String WIN_IN_ONE =
      "player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, abbot]}";

  @TempDir Path home;
  private WindowDriver at;

  @BeforeEach
  void sitDown() {
    at = new WindowDriver(home);
  }

  @AfterEach
  void getUp() {
    at.close();
  }

  @Test
  void aWinShowsOffItsCardsAndGivesWayToTheTableAndToUndo() {
    at.play(WIN_IN_ONE, SavedSeat.computer("classic", 1, 1));
    choose(0);
    choose(4);
    at.awaitText("Next: Hard");
    assertThat(at.text())
        .contains(
            "You win!\non turn 1",
            "The winning cards: Novice, value 1; Gardener, value 2; Bellringer, value 3; Cellarer, value 4; Pilgrim, value 5");
    at.click("See the table");
    assertThat(at.top()).isInstanceOf(GameScreen.class);
    at.press(KeyEvent.VK_P);
    assertThat(at.top()).isInstanceOf(Finale.class);
    at.press(KeyEvent.VK_Z);
    at.until(
        "the game goes on",
        () -> at.top() instanceof GameScreen game && game.view().question() != null);
  }

  @Test
  void whileItMovesAKeyOrAClickOnlySkips() {
    GameScreen game = at.play(WIN_IN_ONE, SavedSeat.computer("classic", 1, 1));
    at.set(SettingKey.SPEED, Speed.SLOW);
    WindowDriver.run(() -> game.game().handle(new Intent.Run(Command.RESIGN)));
    at.until("the finale opens", () -> at.top() instanceof Finale);
    for (Runnable skip :
        List.<Runnable>of(
            () -> at.press(KeyEvent.VK_ENTER),
            () -> at.press(KeyEvent.VK_ESCAPE),
            () -> at.click(new Point(400, 450), MouseEvent.BUTTON1))) {
      // No frame can pass within one task.
      WindowDriver.run(
          () -> {
            at.top().close();
            at.app()
                .push(
                    new Finale(at.app(), game, new GameCommands(at.app(), game, null, null), true));
            assertThat(at.text()).doesNotContain("Play again");
            skip.run();
            assertThat(at.text()).contains("You lose\non turn 1, by resignation", "Play again");
          });
    }
  }

  @Test
  void itWaitsUntilAnOpenMenuIsClosed() {
    GameScreen game = at.play(WIN_IN_ONE, SavedSeat.computer("classic", 1, 1));
    at.press(KeyEvent.VK_F10);
    WindowDriver.run(() -> game.game().handle(new Intent.Run(Command.RESIGN)));
    at.until("the game is over", () -> game.view().result() != null);
    at.click("Resume");
    assertThat(at.top()).isInstanceOf(Finale.class);
  }

  private void choose(int choice) {
    at.settle();
    WindowDriver.run(
        () -> at.game().game().handle(new Intent.Choose(at.game().view().question().id(), choice)));
  }
}

package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.Client;
import quint.client.internal.WindowDriver;
import quint.engine.Result;
import quint.engine.Strategy;
import quint.engine.Winner;

/** In a real window, so it is skipped without a display. */
class TutorialWindowTest {
  @Test
  void itIsFinishedByFollowingItsPointers(@TempDir Path home) throws AWTException {
    assumeTrue(Client.hasDisplay(), "needs a display");
    try (WindowDriver at = new WindowDriver(home).inAWindow()) {
      AnswerDriver answering = new AnswerDriver(at);
      at.click("Tutorial");
      at.click("Abbey");
      for (int lesson = 1; lesson <= 4; lesson++) {
        at.awaitText(lesson + "/4 ");
        at.settle();
        Strategy pointers = view -> WindowDriver.get(at.game()::view).question().required();
        if (lesson == 4) {
          at.click("Pilgrim, value 5, your hand");
          at.click("Slot 1");
          at.click("Try again");
          at.settle();
          at.click("Hint");
          at.awaitText("It wins the game.");
          pointers = view -> WindowDriver.get(at.game()::view).advice().answer();
        }
        assertThat(answering.playOut(pointers, answering::byMouse).table().result())
            .as(at::text)
            .isEqualTo(Result.of(Winner.PLAYER1));
        at.click(lesson == 4 ? "Play a game" : "Next lesson");
      }
      at.awaitText("Easy's deck");
    }
  }
}

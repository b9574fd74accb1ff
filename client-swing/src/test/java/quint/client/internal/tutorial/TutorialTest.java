package quint.client.internal.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.Client;
import quint.client.internal.Sitting;
import quint.client.internal.game.Answering;
import quint.engine.Strategy;
import quint.engine.Winner;

/** In a real window, so it is skipped without a display. */
class TutorialTest {
  @Test
  void itIsFinishedByFollowingItsPointers(@TempDir Path home) throws AWTException {
    assumeTrue(Client.hasDisplay(), "needs a display");
    try (Sitting at = new Sitting(home).inAWindow()) {
      Answering answering = new Answering(at);
      at.click("Tutorial");
      List<Lesson> lessons = Lesson.readAll(Sitting.PACKS, Sitting.PACKS.load("abbey"));
      for (Lesson lesson : lessons) {
        at.awaitText(lesson.intro());
        at.settle();
        if (lesson.prompts().isEmpty()) {
          at.click("Pilgrim, value 5, your hand");
          at.click("Slot 1");
          at.click("Try again");
          at.settle();
        }
        Strategy script =
            view -> lesson.next(Sitting.get(at.game()::transcript)).orElseThrow().answer();
        assertThat(answering.playOut(script, answering::byMouse).table().winner())
            .as(at::text)
            .isEqualTo(Winner.PLAYER1);
        at.click(lesson.equals(lessons.get(lessons.size() - 1)) ? "Play a game" : "Next lesson");
      }
      at.awaitText("Easy's deck");
    }
  }
}

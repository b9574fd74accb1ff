package quint.client.internal.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.RandomInput;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.Speed;
import quint.client.internal.game.GameScreen;
import quint.client.internal.title.TitleScreen;
import quint.client.internal.ui.Screen;

@Tag("slow")
class RandomPuzzleInputTest {
  @Test
  void fiveThousandInputsAmongThePuzzlesRaiseNoError(@TempDir Path home) {
    Random random = new Random(5);
    int inAPuzzle = 0;
    try (WindowDriver at = new WindowDriver(home)) {
      at.set(SettingKey.SPEED, Speed.VERY_FAST);
      for (int input = 0; input < 5000; input++) {
        Screen top = at.top();
        assertThat(top.name()).as(at::text).isNotEqualTo("Something went wrong");
        // The file picker would wander over this machine.
        if (input % 250 == 0 || top instanceof TitleScreen || top instanceof FilePicker) {
          WindowDriver.run(
              () -> {
                at.app().toTitle();
                PuzzleMenu.open(at.app());
              });
          at.until("the puzzles are open", () -> !(at.top() instanceof TitleScreen));
        }
        inAPuzzle += top instanceof GameScreen ? 1 : 0;
        RandomInput.once(at, random);
        if (input % 20 == 0) {
          at.picture();
        }
      }
    }
    assertThat(inAPuzzle).isPositive();
  }
}

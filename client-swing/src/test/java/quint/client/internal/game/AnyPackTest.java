package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Whatever a pack asks can be answered, by mouse and by keyboard, in either view. */
class AnyPackTest {
  @ParameterizedTest
  @CsvSource({
    "feast, mouse, false",
    "broadside, keyboard, false",
    "oddities, mouse, false",
    "oddities, keyboard, true",
    "abbey, mouse, true"
  })
  void theWindowPlaysTheSameGameAsTheEngineAlone(
      String name, String hands, boolean isometric, @TempDir Path home) {
    Pack pack =
        WindowDriver.PACKS.load(name, Path.of("src/test/resources/quint/client/internal/game"));
    Level level = name.equals("oddities") ? Level.RANDOM : Level.CLASSIC;
    Transcript start = Transcript.newGame(pack.rules(), 4);
    try (WindowDriver at = new WindowDriver(home)) {
      at.set(SettingKey.ISOMETRIC, isometric);
      at.play(new SaveHeader(pack, SavedSeat.human(""), SavedSeat.computer("random", 2, 1)), start);
      AnswerDriver answering = new AnswerDriver(at);
      AtomicInteger answers = new AtomicInteger();
      Transcript played =
          answering.playOut(
              level.strategy(1),
              index -> {
                if (answers.getAndIncrement() % 4 == 0) {
                  at.picture();
                }
                (hands.equals("mouse")
                        ? (IntConsumer) answering::byMouse
                        : (IntConsumer) answering::byKeyboard)
                    .accept(index);
              });
      assertThat(played.events())
          .isEqualTo(Match.play(start, level.strategy(1), Level.RANDOM.strategy(2)).events());
    }
  }
}

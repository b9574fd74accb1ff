package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.RandomInput;
import quint.client.internal.Sitting;
import quint.client.internal.inspector.Inspector;
import quint.client.internal.recording.Games;
import quint.client.internal.recording.Recording;
import quint.client.internal.shell.Setting;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

@Tag("slow")
class RandomInputTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"abbey, false", "feast, true", "broadside, false"})
  void theTableOnScreenIsAlwaysTheModels(String pack, boolean isometric) {
    SaveHeader seats =
        new SaveHeader(Games.pack(pack), Games.seat(Level.RANDOM, 1), Games.seat(Level.RANDOM, 2));
    Transcript game = Games.played(seats, 2, 12);
    try (Sitting sitting = new Sitting(home)) {
      sitting.set(Setting.ISOMETRIC, isometric);

      TimelineScreen timeline =
          Sitting.get(() -> new TimelineScreen(sitting.shell(), Recording.of(seats, game)));
      RandomInput.fumble(
          sitting,
          timeline,
          table -> {
            if (timeline.descendants().noneMatch(Inspector.class::isInstance)) {
              assertThat(table.table()).isEqualTo(timeline.cursor().table());
            }
          });
    }
  }
}

package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.RandomInput;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.inspector.Inspector;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.recording.Recording;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

@Tag("slow")
class RandomTimelineInputTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"abbey, false", "feast, true", "broadside, false", "hearts, false", "golf, false"})
  void theTableOnScreenIsAlwaysTheModels(String pack, boolean isometric) {
    SaveHeader seats = RecordedGames.computers(RecordedGames.pack(pack), Level.RANDOM);
    Transcript game = RecordedGames.played(seats, 2, 12);
    try (WindowDriver driver = new WindowDriver(home)) {
      driver.set(SettingKey.ISOMETRIC, isometric);

      TimelineScreen timeline =
          WindowDriver.get(() -> new TimelineScreen(driver.app(), Recording.of(seats, game)));
      RandomInput.run(
          driver,
          timeline,
          table -> {
            if (timeline.descendants().noneMatch(Inspector.class::isInstance)) {
              assertThat(table.table())
                  .isEqualTo(
                      timeline
                          .cursor()
                          .sight()
                          .snapshot(
                              seats.pack().rules(), timeline.cursor().table(), PlayerId.PLAYER1));
            }
          });
    }
  }
}

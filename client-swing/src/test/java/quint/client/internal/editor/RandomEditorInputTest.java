package quint.client.internal.editor;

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
import quint.client.internal.recording.RecordedGames;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.presenter.internal.Sight;
import quint.saves.SaveHeader;
import quint.studio.internal.inspect.Inspection;

@Tag("slow")
class RandomEditorInputTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "abbey, false",
    "feast, true",
    "broadside, false",
    "hearts, false",
    "golf, false",
    "skirmish, false"
  })
  void theTableOnScreenIsAlwaysTheModels(String pack, boolean isometric) {
    SaveHeader seats = RecordedGames.computers(RecordedGames.pack(pack), Level.RANDOM);
    Transcript game = RecordedGames.played(seats, 2, 12);
    try (WindowDriver driver = new WindowDriver(home)) {
      driver.set(SettingKey.ISOMETRIC, isometric);

      EditorScreen editor =
          WindowDriver.get(
              () ->
                  new EditorScreen(
                      driver.app(), DraftPosition.of(seats.pack(), game), Inspection.STAND_IN));
      RandomInput.run(
          driver,
          editor,
          table ->
              assertThat(table.table())
                  .isEqualTo(
                      Sight.ALL.snapshot(
                          seats.pack().rules(),
                          editor.editor().draft().table(),
                          PlayerId.PLAYER1)));
      assertThat(editor.editor().canUndo()).isTrue();
    }
  }
}

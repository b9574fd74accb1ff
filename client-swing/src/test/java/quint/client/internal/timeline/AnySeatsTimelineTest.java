package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.table.TableView;
import quint.engine.Transcript;
import quint.saves.Save;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** The timeline, the inspector and the review for other numbers of players than two. */
class AnySeatsTimelineTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"spades, 7", "golf, 4", "hearts, 3", "skirmish, 5"})
  void aMoveIsExplainedAndTheGameGoesOnFromIt(String name, int turn) {
    SaveHeader seats = RecordedGames.computers(RecordedGames.pack(name), Level.CLASSIC);
    Transcript game = RecordedGames.played(seats, 1, turn);
    try (WindowDriver driver = new WindowDriver(home)) {
      WindowDriver.run(() -> driver.app().navigator().timeline(new Save(seats, game)));
      driver.click("Why?");
      driver.press(KeyEvent.VK_LEFT);
      driver.awaitText("picked, played");
      driver.picture();
      TableView table =
          (TableView)
              driver
                  .top()
                  .descendants()
                  .filter(TableView.class::isInstance)
                  .findFirst()
                  .orElseThrow();
      assertThat(
              WindowDriver.get(
                  () -> table.descendants().map(part -> part.box().centerX()).toList()))
          .as("the whole table is in sight")
          .allMatch(x -> x < table.box().width());
      assertThat(driver.text().split(": distance ", -1)).hasSize(seats.seats().size() + 1);
      driver.press(KeyEvent.VK_P);
      driver.press(KeyEvent.VK_ENTER);
      driver.settle();
      Save branch = WindowDriver.get(() -> driver.game().game().save().orElseThrow());
      assertThat(branch.header().seats())
          .hasSameSizeAs(seats.seats())
          .filteredOn(SavedSeat::isHuman)
          .hasSize(1);
    }
  }
}

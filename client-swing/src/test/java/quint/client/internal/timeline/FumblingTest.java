package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.Sitting;
import quint.client.internal.shell.Setting;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Screen;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

/** Seeded clicks, drags and keys, with a frame painted now and then. */
@Tag("slow")
class FumblingTest {
  private static final int[] KEYS = {
    KeyEvent.VK_LEFT,
    KeyEvent.VK_RIGHT,
    KeyEvent.VK_UP,
    KeyEvent.VK_DOWN,
    KeyEvent.VK_PAGE_UP,
    KeyEvent.VK_PAGE_DOWN,
    KeyEvent.VK_HOME,
    KeyEvent.VK_END,
    KeyEvent.VK_TAB,
    KeyEvent.VK_ENTER,
    KeyEvent.VK_ENTER,
    KeyEvent.VK_H,
    KeyEvent.VK_I,
    KeyEvent.VK_A,
    KeyEvent.VK_MINUS,
    KeyEvent.VK_7,
    KeyEvent.VK_DELETE
  };

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"abbey, false", "feast, true", "broadside, false"})
  void theTableOnScreenIsAlwaysTheModels(String pack, boolean isometric) {
    SaveHeader seats =
        new SaveHeader(Games.pack(pack), Games.seat(Level.RANDOM, 1), Games.seat(Level.RANDOM, 2));
    Transcript game = Games.played(seats, 2, 12);
    try (Sitting sitting = new Sitting(home)) {
      sitting.set(Setting.ISOMETRIC, isometric);
      EditorScreen editor =
          Sitting.get(() -> new EditorScreen(sitting.shell(), Draft.of(seats.pack(), game)));
      fumble(
          sitting,
          editor,
          table -> assertThat(table.table()).isEqualTo(editor.editor().draft().table()));
      assertThat(editor.editor().canUndo()).isTrue();

      TimelineScreen timeline =
          Sitting.get(() -> new TimelineScreen(sitting.shell(), Recording.of(seats, game)));
      fumble(
          sitting,
          timeline,
          table -> {
            if (timeline.descendants().noneMatch(Inspector.class::isInstance)) {
              assertThat(table.table()).isEqualTo(timeline.cursor().table());
            }
          });
    }
  }

  /** Dialogs are closed unanswered, which keeps it away from files and the clipboard. */
  private static void fumble(Sitting sitting, Screen screen, Consumer<TableView> check) {
    Random random = new Random(1);
    for (int step = 0; step < 250; step++) {
      Sitting.run(
          () -> {
            if (screen.stage().isEmpty()) {
              sitting.shell().switchTo(screen);
            }
            sitting.shell().stage().closeDownTo(2);
          });
      Point from = new Point(random.nextInt(800), random.nextInt(600));
      Point to = new Point(random.nextInt(800), random.nextInt(600));
      switch (random.nextInt(3)) {
        case 0 ->
            sitting.press(
                KEYS[random.nextInt(KEYS.length)],
                random.nextInt(4) == 0 ? InputEvent.SHIFT_DOWN_MASK : 0);
        case 1 -> sitting.click(from, MouseEvent.BUTTON1);
        default -> {
          sitting.mouse(MouseEvent.MOUSE_PRESSED, from, MouseEvent.BUTTON1);
          sitting.mouse(MouseEvent.MOUSE_DRAGGED, to, 0);
          sitting.mouse(MouseEvent.MOUSE_RELEASED, to, MouseEvent.BUTTON1);
        }
      }
      if (step % 10 == 0) {
        sitting.picture();
      }
      Sitting.run(
          () ->
              screen
                  .descendants()
                  .filter(TableView.class::isInstance)
                  .map(TableView.class::cast)
                  .forEach(check));
    }
  }
}

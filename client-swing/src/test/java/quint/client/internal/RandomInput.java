package quint.client.internal;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Random;
import java.util.function.Consumer;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Screen;

/** Seeded clicks, drags and keys, with a frame painted now and then. */
public final class RandomInput {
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

  private RandomInput() {}

  /** Dialogs are closed unanswered, which keeps it away from files and the clipboard. */
  public static void run(WindowDriver driver, Screen screen, Consumer<TableView> check) {
    Random random = new Random(1);
    for (int step = 0; step < 250; step++) {
      WindowDriver.run(
          () -> {
            if (screen.stage().isEmpty()) {
              driver.app().switchTo(screen);
            }
            driver.app().stage().closeDownTo(2);
          });
      once(driver, random);
      if (step % 10 == 0) {
        driver.picture();
      }
      WindowDriver.run(
          () ->
              screen
                  .descendants()
                  .filter(TableView.class::isInstance)
                  .map(TableView.class::cast)
                  .forEach(check));
    }
  }

  /** One key, click or drag on an 800x600 stage. */
  public static void once(WindowDriver driver, Random random) {
    Point from = new Point(random.nextInt(800), random.nextInt(600));
    Point to = new Point(random.nextInt(800), random.nextInt(600));
    switch (random.nextInt(3)) {
      case 0 ->
          driver.press(
              KEYS[random.nextInt(KEYS.length)],
              random.nextInt(4) == 0 ? InputEvent.SHIFT_DOWN_MASK : 0);
      case 1 -> driver.click(from, MouseEvent.BUTTON1);
      default -> {
        driver.mouse(MouseEvent.MOUSE_PRESSED, from, MouseEvent.BUTTON1);
        driver.mouse(MouseEvent.MOUSE_DRAGGED, to, 0);
        driver.mouse(MouseEvent.MOUSE_RELEASED, to, MouseEvent.BUTTON1);
      }
    }
  }
}

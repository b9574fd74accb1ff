package quint.client.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.awaitility.core.ConditionTimeoutException;
import quint.bots.Roster;
import quint.client.internal.app.App;
import quint.client.internal.app.GameWindow;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.Speed;
import quint.client.internal.game.Finale;
import quint.client.internal.game.GameScreen;
import quint.client.internal.sound.Sound;
import quint.client.internal.title.TitleScreen;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Packs;
import quint.engine.Transcript;
import quint.presenter.internal.LocalGame;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * Drives the window as a user would, with only the mouse, the keyboard and accessible names: either
 * in a real window through {@link Robot}, or on a stage that no window shows.
 */
public final class WindowDriver implements AutoCloseable {
  public static final Packs PACKS = new Packs();

  private final List<Throwable> failures = new CopyOnWriteArrayList<>();
  private final Thread.UncaughtExceptionHandler handlerBefore =
      Thread.getDefaultUncaughtExceptionHandler();
  private final App app;
  private final Stage stage;
  private GameWindow window;
  private Robot robot;
  private DisplayLock display;

  /** At the title of an 800x600 stage, with no sound, no animation and no window. */
  public WindowDriver(Path home) {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
    app =
        get(
            () -> {
              App made = new App(PACKS, new Roster(), home, new Sound(), Navigation::new);
              made.settings().set(SettingKey.MUTED, true);
              made.settings().set(SettingKey.WELCOMED, true);
              made.settings().set(SettingKey.AID, false);
              made.settings().set(SettingKey.SPEED, Speed.NONE);
              made.stage().setSize(800, 600);
              made.push(new TitleScreen(made));
              return made;
            });
    stage = app.stage();
  }

  /** Puts the stage in a real window, and from now on uses the real mouse and keyboard. */
  public WindowDriver inAWindow() throws AWTException {
    display = new DisplayLock();
    robot = new Robot();
    window = get(() -> new GameWindow(app));
    until("the window has the focus", stage::hasFocus);
    // A new frame moves a little when the desktop says how wide its borders are.
    robot.waitForIdle();
    return this;
  }

  public App app() {
    return app;
  }

  public Screen top() {
    return get(stage::top);
  }

  /** The game on the stage, under whatever lies over it. */
  public GameScreen game() {
    return get(
        () ->
            stage.screens().stream()
                .filter(GameScreen.class::isInstance)
                .map(GameScreen.class::cast)
                .findAny()
                .orElseThrow());
  }

  /** The game on the stage so far. */
  public Transcript transcript() {
    return get(() -> game().game().transcript());
  }

  public <T> void set(SettingKey<T> setting, T value) {
    run(() -> app.settings().set(setting, value));
  }

  /** Starts a game from a position, with the person as player 1. */
  public GameScreen play(String position, SavedSeat opponent) {
    Position read = new Positions(PACKS).parse("test", position, Path.of(""));
    return play(new SaveHeader(read.pack(), SavedSeat.human(""), opponent), read.transcript());
  }

  public GameScreen play(SaveHeader seats, Transcript from) {
    run(() -> app.navigator().play(new LocalGame(seats, from)));
    settle();
    return game();
  }

  /**
   * Waits until the game wants something from the person: an answer, or a button in the prompt bar.
   */
  public void settle() {
    until(
        "the game waits for the player",
        () ->
            stage.screens().stream()
                .filter(
                    screen ->
                        screen.isOnTop()
                            || stage.top() instanceof Dialog
                            || stage.top() instanceof Finale)
                .anyMatch(
                    screen ->
                        screen instanceof GameScreen game
                            && (!game.table().isPlaying() || game.table().animator().isPaused())
                            && (game.view().question() != null
                                || game.table()
                                    .descendants()
                                    .anyMatch(
                                        widget ->
                                            widget instanceof Button && widget.isFocusable()))));
    run(() -> stage.advance(Double.POSITIVE_INFINITY));
  }

  /** All that a screen reader could say of the top screen. */
  public String text() {
    return get(() -> stage.top().descendants().map(Widget::name).collect(Collectors.joining("\n")));
  }

  public void awaitText(String words) {
    until("the screen says " + words, () -> text().contains(words));
  }

  /** The first focusable widget whose name starts like this, once there is one. */
  public Widget find(String name) {
    Supplier<Optional<Widget>> found =
        () ->
            stage
                .top()
                .descendants()
                .filter(widget -> widget.isFocusable() && widget.name().startsWith(name))
                .findFirst();
    until("there is a " + name, () -> found.get().isPresent());
    return get(() -> found.get().orElseThrow());
  }

  public void click(String name) {
    click(find(name));
  }

  /**
   * With no window it is one task, so that work in the background can't move the widget meanwhile.
   */
  public void click(Widget widget) {
    Runnable click =
        () -> {
          point(widget);
          click(middle(widget), MouseEvent.BUTTON1);
        };
    if (robot == null) {
      run(click);
    } else {
      click.run();
    }
  }

  public void click(Point at, int button) {
    mouse(MouseEvent.MOUSE_PRESSED, at, button);
    mouse(MouseEvent.MOUSE_RELEASED, at, button);
  }

  public void point(Widget widget) {
    mouse(MouseEvent.MOUSE_MOVED, middle(widget), 0);
  }

  public Point middle(Widget widget) {
    return get(() -> stage.toComponent(widget.box().centerX(), widget.box().centerY()));
  }

  /** Moves, presses or releases, and waits until the stage has heard of it. */
  public void mouse(int id, Point at, int button) {
    if (robot == null) {
      run(
          () ->
              stage.dispatchEvent(
                  new MouseEvent(stage, id, 0, 0, at.x, at.y, at.x, at.y, 1, false, button)));
      return;
    }
    Point corner = get(stage::getLocationOnScreen);
    robot.mouseMove(corner.x + at.x, corner.y + at.y);
    if (id == MouseEvent.MOUSE_PRESSED) {
      heard(
          event -> event.getID() == id,
          () -> robot.mousePress(InputEvent.getMaskForButton(button)));
    } else if (id == MouseEvent.MOUSE_RELEASED) {
      heard(
          event -> event.getID() == id,
          () -> robot.mouseRelease(InputEvent.getMaskForButton(button)));
    }
  }

  public void press(int code) {
    press(code, 0);
  }

  /** Presses a key, with {@code InputEvent}'s mask for Ctrl or Shift, or 0. */
  public void press(int code, int modifier) {
    if (robot == null) {
      run(
          () ->
              stage.getKeyListeners()[0].keyPressed(
                  new KeyEvent(
                      stage, KeyEvent.KEY_PRESSED, 0, modifier, code, KeyEvent.CHAR_UNDEFINED)));
      return;
    }
    int held = modifier == InputEvent.CTRL_DOWN_MASK ? KeyEvent.VK_CONTROL : KeyEvent.VK_SHIFT;
    List<Integer> keys = modifier == 0 ? List.of(code) : List.of(held, code);
    // A key that was held until a busy window had heard of it would begin to repeat.
    heard(
        event ->
            event.getID() == KeyEvent.KEY_RELEASED
                && ((KeyEvent) event).getKeyCode() == keys.get(keys.size() - 1),
        () -> {
          keys.forEach(robot::keyPress);
          keys.forEach(robot::keyRelease);
        });
  }

  /** Types into the focused field, without a window. */
  public void type(String text) {
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      press(KeyEvent.VK_UNDEFINED);
      run(
          () ->
              stage.getKeyListeners()[0].keyTyped(
                  new KeyEvent(stage, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, character)));
    }
  }

  public BufferedImage picture() {
    return get(stage::snapshot);
  }

  /** Waits for a condition, which is tested on Swing's thread. */
  public void until(String what, BooleanSupplier condition) {
    try {
      await()
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(2))
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .atMost(Duration.ofSeconds(30))
          .until(() -> !failures.isEmpty() || get(condition::getAsBoolean));
    } catch (ConditionTimeoutException late) {
      throw new AssertionError(
          "Gave up waiting until " + what + ". The screen says:\n" + text(), late);
    }
    failures.stream()
        .findFirst()
        .ifPresent(
            failure -> {
              throw new AssertionError("Uncaught", failure);
            });
  }

  public static void run(Runnable task) {
    get(
        () -> {
          task.run();
          return true;
        });
  }

  public static <T> T get(Supplier<T> task) {
    return EventQueue.isDispatchThread()
        ? task.get()
        : CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
  }

  /** Fails if anything was thrown on any thread. */
  @Override
  public void close() {
    try (DisplayLock held = display) {
      if (window == null) {
        run(app::close);
      } else {
        run(app::quit);
        window.closed().join();
      }
    }
    Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
    assertThat(failures).isEmpty();
  }

  /** Far quicker than {@link Robot#waitForIdle}, which waits for animations too. */
  private void heard(Predicate<AWTEvent> last, Runnable input) {
    AtomicBoolean arrived = new AtomicBoolean();
    AWTEventListener listener = event -> arrived.compareAndSet(false, last.test(event));
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    toolkit.addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
    try {
      input.run();
      until("the window hears the robot", arrived::get);
    } finally {
      toolkit.removeAWTEventListener(listener);
    }
  }
}

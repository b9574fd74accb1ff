package quint.bench.window;

import static quint.bench.window.ScratchApp.onSwing;
import static quint.bench.window.ScratchApp.run;

import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import quint.ai.Level;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.GameWindow;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.client.internal.ui.Stage;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.presenter.internal.LocalGame;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * Times the window: its start, its frames, a still table, and its input while the expert thinks.
 */
public final class WindowSpeed {
  private static final int STARTS = 3;
  private static final int WARM_UP_FRAMES = 300;
  private static final int FRAMES = 1200;
  private static final int STILL_SECONDS = 5;
  private static final int THINKING_SECONDS = 4;

  private WindowSpeed() {}

  /**
   * The one argument is Quint's jar. It needs a display of 1920x1080 or more, with nothing on it.
   */
  public static void main(String[] args)
      throws IOException, InterruptedException, java.awt.AWTException {
    try (ScratchApp scratch = new ScratchApp()) {
      Pack pack = scratch.packs.load("abbey");
      report("start of the jar to the first picture", starts(Path.of(args[0]), scratch.home));
      report("painting a 1920x1080 frame", frames(scratch, pack));
      run(() -> scratch.app.settings().set(SettingKey.ISOMETRIC, true));
      report("the same, isometric", frames(scratch, pack));
      run(() -> scratch.app.settings().set(SettingKey.ISOMETRIC, false));
      GameWindow window = onSwing(() -> new GameWindow(scratch.app));
      System.out.printf(
          Locale.ROOT,
          "%-42s %.2f%% of a core%n",
          "a still table, sound off",
          100 * stillLoad(scratch, pack));
      report("wait for input while the expert thinks", waits(scratch, pack));
      run(scratch.app::quit);
      window.closed().join();
    }
    System.exit(0); // The stopped clocks keep Swing's thread alive.
  }

  /** Watches the middle of the screen for one of the palette's light colours. */
  private static List<Long> starts(Path jar, Path home)
      throws IOException, InterruptedException, java.awt.AWTException {
    Robot robot = new Robot();
    Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
    Rectangle patch = new Rectangle(middle.x - 100, middle.y - 100, 200, 1);
    BooleanSupplier painted =
        () ->
            Arrays.stream(
                    robot
                        .createScreenCapture(patch)
                        .getRGB(0, 0, patch.width, 1, null, 0, patch.width))
                .anyMatch(
                    rgb ->
                        rgb == Palette.GREEN.color(Shade.PAPER).getRGB()
                            || rgb == Palette.GREEN.color(Shade.LIGHT).getRGB());
    List<Long> times = new ArrayList<>();
    for (int i = 0; i < STARTS; i++) {
      while (painted.getAsBoolean()) {
        Thread.sleep(20);
      }
      ProcessBuilder command =
          new ProcessBuilder(
                  ProcessHandle.current().info().command().orElseThrow(), "-jar", jar.toString())
              .inheritIO();
      command.environment().put("QUINT_HOME", home.toString());
      long start = System.nanoTime();
      Process quint = command.start();
      while (!painted.getAsBoolean()) {
        if (quint.waitFor(20, TimeUnit.MILLISECONDS)) {
          throw new IllegalStateException(jar + " ended without showing a window");
        }
      }
      times.add(System.nanoTime() - start);
      quint.destroy();
      quint.waitFor();
    }
    return times;
  }

  /** Paints games in motion into an image, so that every pixel is drawn by the processor. */
  private static List<Long> frames(ScratchApp scratch, Pack pack) {
    Graphics2D graphics =
        new BufferedImage(1920, 1080, BufferedImage.TYPE_INT_RGB).createGraphics();
    List<Long> times = new ArrayList<>();
    for (long seed = 1; times.size() < WARM_UP_FRAMES + FRAMES; seed++) {
      Transcript game = ScratchApp.classicGame(pack, seed);
      GameScreen screen = onSwing(() -> scratch.replaying(pack, game.upTo(0)));
      Stage stage = onSwing(() -> new FrozenTheme(scratch.app).stage(screen, 1920, 1080));
      Iterator<Integer> answers =
          ScratchApp.answers(game, game.upTo(0), PlayerId.PLAYER1).iterator();
      for (boolean over = false; !over && times.size() < WARM_UP_FRAMES + FRAMES; ) {
        boolean moving = ScratchApp.advance(stage, screen, 1 / 15.0);
        run(
            () -> {
              long start = System.nanoTime();
              stage.paint(graphics);
              times.add(System.nanoTime() - start);
            });
        over = !moving && !answers.hasNext();
        if (!moving && !over) {
          run(() -> ScratchApp.widgetFor(screen, answers.next()).activate());
        }
      }
      run(screen::close);
    }
    return times.subList(WARM_UP_FRAMES, times.size());
  }

  /** The whole process's share of one core. */
  private static double stillLoad(ScratchApp scratch, Pack pack) throws InterruptedException {
    Transcript game = ScratchApp.classicGame(pack, 1);
    run(() -> scratch.app.push(scratch.replaying(pack, ScratchApp.atTurn(game, 9))));
    Thread.sleep(2500);
    Duration before = cpuTime();
    Thread.sleep(1000L * STILL_SECONDS);
    return cpuTime().minus(before).toMillis() / (1000.0 * STILL_SECONDS);
  }

  /** How long a task waits for Swing's thread while two experts play each other on the screen. */
  private static List<Long> waits(ScratchApp scratch, Pack pack) throws InterruptedException {
    SavedSeat expert = SavedSeat.computer(Level.EXPERT.id(), 1, 5);
    run(
        () ->
            scratch.app.navigator().play(LocalGame.deal(new SaveHeader(pack, expert, expert), 1)));
    List<Long> times = new ArrayList<>();
    for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(THINKING_SECONDS);
        System.nanoTime() < end; ) {
      Thread.sleep(10);
      long start = System.nanoTime();
      times.add(onSwing(System::nanoTime) - start);
    }
    return times;
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private static void report(String what, List<Long> nanos) {
    long[] sorted = nanos.stream().mapToLong(Long::longValue).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-42s median %.1f ms, p99 %.1f ms, worst %.1f ms (%d)%n",
        what,
        sorted[sorted.length / 2] / 1e6,
        sorted[sorted.length * 99 / 100] / 1e6,
        sorted[sorted.length - 1] / 1e6,
        sorted.length);
  }
}

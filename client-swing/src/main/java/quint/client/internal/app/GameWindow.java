package quint.client.internal.app;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Stage;

/** The desktop's window around an app's stage. Closing it closes the app. */
public final class GameWindow {
  private static final Dimension LEAST = new Dimension(800, 600);

  /** The room that the screens look best in, in logical pixels. */
  private static final Dimension BEST = new Dimension(480, 300);

  /** About what the desktop adds to a window's height. */
  private static final int TITLE_BAR = 28;

  private final App app;
  private final CompletableFuture<Void> closed;
  private final boolean frameless = WindowManager.drawsNoFrames();
  private JFrame frame;
  private boolean fullScreen;
  private Rectangle windowed;

  /** Shows the window. */
  public GameWindow(App app) {
    this.app = app;
    windowed = startingBounds();
    frame = show(app.settings().get(SettingKey.FULL_SCREEN), display().getDefaultScreenDevice());
    app.settings().listen(() -> EventQueue.invokeLater(this::followSetting));
    closed = app.quitting().thenRunAsync(this::dispose, EventQueue::invokeLater);
  }

  /** Completes when the window has gone and everything is saved. */
  public CompletableFuture<Void> closed() {
    return closed;
  }

  /** The largest whole multiple of the best room, in real pixels, that leaves some desktop free. */
  private static Rectangle startingBounds() {
    Rectangle desktop = display().getMaximumWindowBounds();
    GraphicsConfiguration screen = display().getDefaultScreenDevice().getDefaultConfiguration();
    double density = screen.getDefaultTransform().getScaleX();
    double fitting =
        0.9
            * density
            * Math.min(desktop.getWidth() / BEST.width, desktop.getHeight() / BEST.height);
    double zoom = Math.max(2, Math.floor(fitting)) / density;
    int width = Math.min(desktop.width, (int) Math.ceil(BEST.width * zoom));
    int height = Math.min(desktop.height, (int) Math.ceil(BEST.height * zoom) + TITLE_BAR);
    return new Rectangle(
        desktop.x + (desktop.width - width) / 2,
        desktop.y + (desktop.height - height) / 2,
        width,
        height);
  }

  private void dispose() {
    frame.dispose();
    app.close();
  }

  /** Only a new frame can lose or gain its decorations. */
  private void followSetting() {
    boolean full = app.settings().get(SettingKey.FULL_SCREEN);
    if (full == fullScreen || app.quitting().isDone()) {
      return;
    }
    JFrame old = frame;
    GraphicsDevice screen = old.getGraphicsConfiguration().getDevice();
    windowed = full ? old.getBounds() : windowed;
    if (old.equals(screen.getFullScreenWindow())) {
      screen.setFullScreenWindow(null);
    }
    frame = show(full, screen);
    old.dispose();
  }

  /**
   * The frame gets its bounds before the desktop knows of it, so there is no {@code pack()}. If it
   * were moved afterwards, X11's late report of the earlier bounds could overwrite the true ones.
   */
  private JFrame show(boolean full, GraphicsDevice screen) {
    JFrame next = new JFrame("Quint", screen.getDefaultConfiguration());
    next.setBounds(full ? screen.getDefaultConfiguration().getBounds() : windowed);
    next.setUndecorated(full || frameless);
    fullScreen = full;
    WindowManager.onClose(next, app::quit);
    next.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            // A frameless window manager would let a large least size spill out of its tile.
            next.setMinimumSize(
                frameless
                    ? new Dimension(Stage.LEAST.width(), Stage.LEAST.height())
                    : leastSize(next));
          }
        });
    next.setIconImages(
        IntStream.of(1, 2, 4)
            .mapToObj(scale -> Art.WINDOW_ICON.sprite().image(Palette.GREEN, scale))
            .toList());
    next.setBackground(app.palette().color(Shade.INK));
    next.add(app.stage());
    if (full && screen.isFullScreenSupported()) {
      screen.setFullScreenWindow(next);
    }
    next.setVisible(true);
    app.stage().requestFocusInWindow();
    return next;
  }

  /**
   * Borders must not eat into the least width, or everything would drop to half its size. A small
   * desktop or tile may have made the frame smaller already, and then that size stands.
   */
  private static Dimension leastSize(JFrame frame) {
    Insets borders = frame.getInsets();
    return new Dimension(
        Math.min(frame.getWidth(), LEAST.width + borders.left + borders.right),
        Math.min(frame.getHeight(), LEAST.height));
  }

  private static GraphicsEnvironment display() {
    return GraphicsEnvironment.getLocalGraphicsEnvironment();
  }
}

package quint.client.internal.shell;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import quint.client.internal.pixel.Art;
import quint.client.internal.pixel.Palette;
import quint.client.internal.pixel.Shade;

/** The desktop's window around a shell's stage. Closing it closes the shell. */
public final class GameWindow {
  private static final Dimension LEAST = new Dimension(800, 600);

  /** The room that the screens look best in, in logical pixels. */
  private static final Dimension BEST = new Dimension(480, 300);

  private final Shell shell;
  private final CompletableFuture<Void> closed;
  private JFrame frame;
  private Rectangle windowed;

  /** Shows the window. */
  public GameWindow(Shell shell) {
    this.shell = shell;
    shell.stage().setPreferredSize(startingSize());
    frame = newFrame(shell, false);
    frame.pack();
    frame.setLocationRelativeTo(null);
    windowed = frame.getBounds();
    followSetting();
    frame.setVisible(true);
    shell.stage().requestFocusInWindow();
    shell.settings().listen(() -> EventQueue.invokeLater(this::followSetting));
    closed = shell.quitting().thenRunAsync(this::dispose, EventQueue::invokeLater);
  }

  /** Completes when the window has gone and everything is saved. */
  public CompletableFuture<Void> closed() {
    return closed;
  }

  /** The largest whole multiple of the best room, in real pixels, that leaves some desktop free. */
  private static Dimension startingSize() {
    GraphicsEnvironment display = GraphicsEnvironment.getLocalGraphicsEnvironment();
    Rectangle desktop = display.getMaximumWindowBounds();
    double density =
        display
            .getDefaultScreenDevice()
            .getDefaultConfiguration()
            .getDefaultTransform()
            .getScaleX();
    double fitting =
        0.9
            * density
            * Math.min(desktop.getWidth() / BEST.width, desktop.getHeight() / BEST.height);
    double zoom = Math.max(2, Math.floor(fitting)) / density;
    return new Dimension((int) Math.ceil(BEST.width * zoom), (int) Math.ceil(BEST.height * zoom));
  }

  private void dispose() {
    frame.dispose();
    shell.close();
  }

  /** Only a new frame can lose or gain its decorations. */
  private void followSetting() {
    boolean full = shell.settings().get(Setting.FULL_SCREEN);
    if (full == frame.isUndecorated() || shell.quitting().isDone()) {
      return;
    }
    JFrame old = frame;
    GraphicsDevice screen = old.getGraphicsConfiguration().getDevice();
    windowed = full ? old.getBounds() : windowed;
    if (old.equals(screen.getFullScreenWindow())) {
      screen.setFullScreenWindow(null);
    }
    frame = newFrame(shell, full);
    frame.setBounds(full ? old.getGraphicsConfiguration().getBounds() : windowed);
    if (full && screen.isFullScreenSupported()) {
      screen.setFullScreenWindow(frame);
    }
    frame.setVisible(true);
    old.dispose();
    shell.stage().requestFocus();
  }

  private static JFrame newFrame(Shell shell, boolean undecorated) {
    JFrame frame = new JFrame("Quint");
    frame.setUndecorated(undecorated);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            shell.quit();
          }
        });
    frame.setIconImages(
        IntStream.of(1, 2, 4)
            .mapToObj(scale -> Art.WINDOW_ICON.sprite().image(Palette.GREEN, scale))
            .toList());
    frame.setBackground(shell.palette().color(Shade.INK));
    frame.add(shell.stage());
    // Borders must not eat into the least width, or everything would drop to half its size.
    frame.addNotify();
    Insets borders = frame.getInsets();
    Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setMinimumSize(
        new Dimension(
            Math.min(desktop.width, LEAST.width + borders.left + borders.right),
            Math.min(desktop.height, LEAST.height)));
    return frame;
  }
}

package quint.client.internal;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import quint.client.internal.shell.GameWindow;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Sound;
import quint.client.internal.title.TitleScreen;
import quint.effects.Packs;
import quint.net.internal.discovery.Network;
import quint.saves.internal.GameFile;
import quint.saves.internal.UserFolder;

/** Opens Quint's window. Each method returns when the player has closed it. */
public final class Client {
  private Client() {}

  /** Whether a window can be opened. Asking connects to the display. */
  public static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError none) {
      return false;
    }
  }

  /** Opens the title screen. */
  public static void title(Packs packs) {
    open(packs, shell -> {});
  }

  /** Opens a save or a position on the timeline. */
  public static void timeline(Packs packs, GameFile file) {
    open(packs, shell -> shell.navigator().timeline(file));
  }

  /**
   * Opens the window, and lets {@code opener} push any screen over the title, on Swing's thread.
   */
  public static void open(Packs packs, Consumer<Shell> opener) {
    // The first pack compiles while the toolkit starts. A failure shows when it is loaded again.
    var unused =
        CompletableFuture.runAsync(
            () -> packs.load(Packs.DEFAULT), task -> Shell.daemon(task).start());
    Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
    try {
      CompletableFuture.supplyAsync(() -> show(packs, opener), EventQueue::invokeLater)
          .thenCompose(GameWindow::closed)
          .join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(before);
    }
  }

  private static GameWindow show(Packs packs, Consumer<Shell> opener) {
    Shell shell =
        new Shell(packs, UserFolder.locate(System.getenv()), new Sound(), Navigation::new);
    shell.connectTo(Network.chosenBy(System.getenv()));
    shell.push(new TitleScreen(shell));
    opener.accept(shell);
    Thread.setDefaultUncaughtExceptionHandler(shell.errorHandler());
    // After Ctrl-C, the last answers must still reach the disk, and a peer must be told.
    Runtime.getRuntime().addShutdownHook(new Thread(shell::closeAtExit, "quint-exit"));
    return new GameWindow(shell);
  }
}

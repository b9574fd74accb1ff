package quint.client.internal;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import quint.bots.Roster;
import quint.client.internal.app.App;
import quint.client.internal.app.GameWindow;
import quint.client.internal.sound.Sound;
import quint.client.internal.title.TitleScreen;
import quint.effects.Packs;
import quint.engine.internal.Daemons;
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
  public static void title(Packs packs, Roster roster) {
    open(packs, roster, app -> {});
  }

  /** Opens a save or a position on the timeline. */
  public static void timeline(Packs packs, Roster roster, GameFile file) {
    open(packs, roster, app -> app.navigator().timeline(file));
  }

  /** Opens the window. On Swing's thread, {@code opener} may push a screen over the title. */
  public static void open(Packs packs, Roster roster, Consumer<App> opener) {
    // The first pack compiles while the toolkit starts. A failure shows when it is loaded again.
    var unused =
        CompletableFuture.runAsync(
            () -> packs.load(Packs.DEFAULT),
            task -> Daemons.named("preload").newThread(task).start());
    Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
    try {
      CompletableFuture.supplyAsync(() -> show(packs, roster, opener), EventQueue::invokeLater)
          .thenCompose(GameWindow::closed)
          .join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(before);
    }
  }

  private static GameWindow show(Packs packs, Roster roster, Consumer<App> opener) {
    App app =
        new App(packs, roster, UserFolder.locate(System.getenv()), new Sound(), Navigation::new);
    app.connectTo(Network.chosenBy(System.getenv()));
    app.push(new TitleScreen(app));
    opener.accept(app);
    Thread.setDefaultUncaughtExceptionHandler(app.errorHandler());
    // After Ctrl-C, the last answers must still reach the disk, and a peer must be told.
    Runtime.getRuntime().addShutdownHook(new Thread(app::closeAtExit, "quint-exit"));
    return new GameWindow(app);
  }
}

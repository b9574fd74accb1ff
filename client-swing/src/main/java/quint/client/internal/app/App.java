package quint.client.internal.app;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.ai.internal.Judgements;
import quint.art.internal.pixel.Palette;
import quint.bots.Roster;
import quint.client.internal.sound.Sfx;
import quint.client.internal.sound.Sound;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.BotFailure;
import quint.engine.BrokenRules;
import quint.engine.Refusal;
import quint.engine.internal.Daemons;
import quint.net.internal.discovery.Network;
import quint.presenter.internal.LearnedFolder;
import quint.puzzles.internal.NoPuzzle;
import quint.saves.internal.Autosaves;

/**
 * The running program, as every screen sees it: the stage, and the settings, packs, sound and
 * folder of this run. It needs no display. Use it on Swing's thread, unless a method says
 * otherwise.
 */
public final class App implements Theme, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(App.class);
  private static final int SECONDS_TO_FINISH_WRITING = 5;

  private final Packs packs;
  private final Roster roster;
  private final Path userFolder;
  private final Sound sound;
  private final ExecutorService disk = Executors.newSingleThreadExecutor(Daemons.named("window"));
  private final ExecutorService workers = Executors.newCachedThreadPool(Daemons.named("window"));
  private final Stage stage = new Stage(this, Stage.LEAST);
  private final Settings settings;
  private final Navigator navigator;
  private final CompletableFuture<Void> quit = new CompletableFuture<>();
  private Network network = Network.loopback();

  public App(
      Packs packs,
      Roster roster,
      Path userFolder,
      Sound sound,
      Function<App, Navigator> navigation) {
    this.roster = roster;
    this.packs = packs;
    this.userFolder = userFolder;
    this.sound = sound;
    this.settings = new Settings(userFolder, this::onDisk, this::notice);
    settings.listen(this::applySettings);
    applySettings();

    Judgements.keepWith(new LearnedFolder(userFolder, this::notice));
    navigator = navigation.apply(this);
  }

  public Stage stage() {
    return stage;
  }

  public Navigator navigator() {
    return navigator;
  }

  public Settings settings() {
    return settings;
  }

  public Packs packs() {
    return packs;
  }

  public Roster roster() {
    return roster;
  }

  public Sound sound() {
    return sound;
  }

  public Path userFolder() {
    return userFolder;
  }

  /** Where LAN play listens and looks: only this machine, until it is connected to more. */
  public Network network() {
    return network;
  }

  public void connectTo(Network adapters) {
    network = adapters;
  }

  /** Where named saves go unless the player picks another folder. */
  public Path savesFolder() {
    return userFolder.resolve("saves");
  }

  public Autosaves autosaves() {
    return new Autosaves(userFolder);
  }

  /** Opens a screen over the present one, which comes back when it closes. */
  public void push(Screen screen) {
    stage.push(screen);
  }

  /** Opens a screen directly over the title, closing all the others. */
  public void switchTo(Screen screen) {
    List<Screen> open = stage.screens();
    stage.replace(open.size() > 1 ? open.get(1) : screen, screen);
  }

  public void toTitle() {
    stage.closeDownTo(1);
  }

  /** Shows a toast for a few seconds. Any thread may call it. */
  public void notice(String text) {
    EventQueue.invokeLater(() -> stage.notice(text));
  }

  /** Shows a message until it is dismissed. */
  public void message(String title, String text) {
    push(Dialog.message(title, text).width(320));
  }

  /** Threads for work that may be slow. */
  public Executor workers() {
    return workers;
  }

  /** Runs file work in order on one thread. What is queued is finished before the program ends. */
  public void onDisk(Runnable task) {
    if (!disk.isShutdown()) {
      disk.execute(task);
    }
  }

  /** Reads on the disk's thread, after what is queued there, and hands the result to Swing's. */
  public <T> void readFromDisk(Supplier<T> read, Consumer<T> done) {
    onDisk(
        () -> {
          T result = read.get();
          onSwing(() -> done.accept(result));
        });
  }

  /**
   * Does slow work on another thread, then hands its result over on Swing's. Bad input and refusals
   * are shown as a message under {@code failure}.
   *
   * @return an action that interrupts the work and drops its result
   */
  @SuppressWarnings("Interruption") // Searches stop only when they are interrupted.
  public <T> Runnable inBackground(String failure, Supplier<T> work, Consumer<T> done) {
    AtomicBoolean cancelled = new AtomicBoolean();
    Executor unlessCancelled =
        outcome ->
            onSwing(
                () -> {
                  if (!cancelled.get()) {
                    outcome.run();
                  }
                });
    Future<?> running = workers.submit(() -> unlessCancelled.execute(attempt(failure, work, done)));
    return () -> {
      cancelled.set(true);
      running.cancel(true);
    };
  }

  /** Does slow work while input is blocked, so that the screen that it leads to opens only once. */
  public <T> void prepare(Supplier<T> work, Consumer<T> done) {
    push(new OpeningOverlay<>(this, work, done));
  }

  /** Loads the pack that was last played, set up as it was then, as {@link #prepare} does. */
  public void withLastPack(Consumer<Pack> done) {
    String source = settings.get(SettingKey.PACK);
    prepare(
        () -> packs.load(source), pack -> done.accept(new RememberedSetup(settings).applyTo(pack)));
  }

  /** Shows bad input and refusals as a message under a title, and anything else as a crash. */
  public void failed(String title, Throwable cause) {
    if (cause instanceof BadInput || cause instanceof BotFailure) {
      message(title, String.valueOf(cause.getMessage()));
    } else if (cause instanceof Refusal
        || cause instanceof BrokenRules
        || cause instanceof NoPuzzle) {
      message(title, sentence(cause));
    } else {
      crashed(cause);
    }
  }

  /** An exception's message, capitalized. Messages are lower case for the terminal's sake. */
  public static String sentence(Throwable refusal) {
    String text = String.valueOf(refusal.getMessage());
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Leaves whatever was going on, and says where the autosaves and the log are. */
  private void crashed(Throwable failure) {
    LOG.error("Unexpected error", failure);
    if (!(stage.top() instanceof CrashReport)) {
      switchTo(new CrashReport(this, failure));
    }
  }

  /** Shows a crash report for whatever any thread fails to catch. */
  public Thread.UncaughtExceptionHandler errorHandler() {
    return (thread, failure) -> EventQueue.invokeLater(() -> crashed(failure));
  }

  /** Asks for the window to close. */
  public void quit() {
    quit.complete(null);
  }

  /** Completes when the player asks to quit. */
  CompletableFuture<Void> quitting() {
    return quit;
  }

  @Override
  public Palette palette() {
    return settings.get(SettingKey.PALETTE);
  }

  @Override
  public double pace() {
    return settings.get(SettingKey.SPEED).pace();
  }

  @Override
  public boolean isIsometric() {
    return settings.get(SettingKey.ISOMETRIC);
  }

  @Override
  public void play(Sfx effect) {
    sound.play(effect);
  }

  @Override
  public void playNote(int step) {
    sound.playQuintNote(step);
  }

  /** Closes every screen, and waits for what they have left to write. */
  @Override
  public void close() {
    try {
      stage.closeDownTo(0);
      sound.close();
    } finally {
      finishWriting();
    }
  }

  /** Closes it from a shutdown hook, and gives up after a while if Swing is stuck. */
  public void closeAtExit() {
    if (!disk.isTerminated()) {
      CompletableFuture.runAsync(this::close, EventQueue::invokeLater)
          .completeOnTimeout(null, SECONDS_TO_FINISH_WRITING, TimeUnit.SECONDS)
          .join();
    }
  }

  /** Does the work, and returns what is then to be done on Swing's thread. */
  private <T> Runnable attempt(String failure, Supplier<T> work, Consumer<T> done) {
    try {
      T result = work.get();
      return () -> done.accept(result);
    } catch (RuntimeException | Error cause) {
      return () -> failed(failure, cause);
    }
  }

  /** Runs a task on Swing's thread and repaints, unless the app has closed by then. */
  private void onSwing(Runnable task) {
    EventQueue.invokeLater(
        () -> {
          if (!disk.isShutdown()) {
            task.run();
            stage.top().repaint();
          }
        });
  }

  private void finishWriting() {
    disk.shutdown();
    try {
      if (!disk.awaitTermination(SECONDS_TO_FINISH_WRITING, TimeUnit.SECONDS)) {
        LOG.warn("Gave up waiting for the disk");
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void applySettings() {
    sound.setMuted(settings.get(SettingKey.MUTED));
    sound.setMusicVolume(settings.get(SettingKey.MUSIC));
    sound.setEffectsVolume(settings.get(SettingKey.EFFECTS));
    stage.top().repaint();
  }

  @Override
  public boolean shortcut(Key key) {
    if (key.is(KeyEvent.VK_M)) {
      settings.toggle(SettingKey.MUTED);
      stage.notice(settings.get(SettingKey.MUTED) ? "Sound off" : "Sound on");
    } else if (key.is(KeyEvent.VK_F11)) {
      settings.toggle(SettingKey.FULL_SCREEN);
    } else if (key.isCommand(KeyEvent.VK_Q)) {
      quit();
    } else {
      return false;
    }
    return true;
  }
}

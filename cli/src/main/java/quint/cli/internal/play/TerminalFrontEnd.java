package quint.cli.internal.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Device;
import quint.cli.internal.Progress;
import quint.cli.internal.Shell;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.GamePresenter;
import quint.saves.internal.Autosaves;

/** Shows the presenter's games in a terminal, one after another. */
public class TerminalFrontEnd implements FrontEnd, AutoCloseable {
  private static final int SECONDS_TO_CLOSE = 20;

  private final Shell shell;
  private final Roster roster;
  private final Terminal terminal;
  private final boolean attended;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private final Device.Watch interrupt;
  private @Nullable TerminalGame showing;
  private @Nullable Progress waiting;
  private String lastNews = "";

  /** {@code hasPeople} is false if only computers play here. */
  public TerminalFrontEnd(Shell shell, Roster roster, boolean hasPeople) {
    this.roster = roster;
    this.shell = shell;
    terminal = new Terminal(shell);
    attended = hasPeople && shell.isInteractive();
    interrupt = shell.onInterrupt(this::interrupted);
  }

  public final Terminal terminal() {
    return terminal;
  }

  /** Returns when the terminal is stopped, or throws what failed. */
  public final void run() throws InterruptedException {
    terminal.run();
  }

  @Override
  public final void execute(Runnable task) {
    terminal.execute(task);
  }

  @Override
  public final boolean isAttended() {
    return attended;
  }

  /** Piped input is read only when this thread is idle, so it can't overtake a match or a hint. */
  @Override
  public final Executor workers() {
    return terminal;
  }

  @Override
  public final void onDisk(Runnable task) {
    task.run();
  }

  @Override
  public final Roster roster() {
    return roster;
  }

  @Override
  public final Autosaves autosaves() {
    return new Autosaves(shell.home());
  }

  @Override
  public void open(GamePresenter game) {
    stopWaiting();
    TerminalGame before = showing;
    showing = new TerminalGame(this, game, before == null);
    Optional.ofNullable(before).ifPresent(TerminalGame::close);
  }

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {
    stopWaiting();
    summary
        .lines()
        .forEach(
            line ->
                terminal.print(TextLine.EMPTY.thenWrapped(line, Style.GOOD, terminal.columns())));
    // A failure that is reported next must still be heard.
    terminal.execute(terminal::stop);
  }

  @Override
  public final void waitFor(String reason, CompletableFuture<?> ready) {
    waiting = new Progress(shell, reason, Progress.UNKNOWN);
  }

  /** For a script, news goes to standard error. */
  @Override
  public final void notice(String text) {
    lastNews = text;
    if (attended) {
      terminal.notice(text);
    } else {
      terminal.execute(() -> shell.err().text(text));
    }
  }

  @Override
  public final void warn(String text) {
    terminal.warn(text);
  }

  @Override
  public void fail(String title, Throwable cause) {
    terminal.fail(cause);
  }

  @Override
  public final void saved(Path file, boolean finished) {

    String command =
        finished
            ? "To go over this game: quint replay "
            : "To go on with this game: quint play --load ";
    shell.err().text(command + CommandWords.quoted(file));
  }

  @Override
  public void close() {
    try {
      interrupt.close();
      stopWaiting();
      Optional.ofNullable(showing).ifPresent(TerminalGame::close);
    } finally {
      closed.complete(null);
    }
  }

  /** Closes the game and takes its words away, for a front end that has more to ask. */
  public final void closeGame() {
    Optional.ofNullable(showing).ifPresent(TerminalGame::close);
    terminal.forgetWords();
  }

  /** Called on Ctrl-C. Delays the exit until the game has been saved and closed. */
  protected void interrupted() {
    shell.err().text("");
    terminal.stop();
    closed.copy().completeOnTimeout(null, SECONDS_TO_CLOSE, TimeUnit.SECONDS).join();
  }

  /** Called before each turn's heading is printed. */
  protected void turnBegins() {}

  private void stopWaiting() {
    Optional.ofNullable(waiting).ifPresent(Progress::close);
    waiting = null;
  }

  /** Prints a game's note or banner, unless that repeats the last news. */
  final void print(String note) {
    if (!note.isEmpty() && !note.equals(lastNews)) {
      terminal.notice(note);
    }
  }
}

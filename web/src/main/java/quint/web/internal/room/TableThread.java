package quint.web.internal.room;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.GamePresenter;
import quint.saves.internal.Autosaves;

/**
 * The front end of a table's game and of its pages' presenters. A task from another thread starts a
 * round, in which every task that follows from it runs too. Pages are sent only how things stand
 * after a round, so they never see a move half made.
 */
public final class TableThread implements FrontEnd {
  private static final Logger LOG = LoggerFactory.getLogger(TableThread.class);

  private final Executor thread;
  private final FrontEnd program;
  private final Deque<Runnable> round = new ArrayDeque<>();
  private Runnable afterRound = () -> {};
  private volatile @Nullable Thread running;

  /**
   * Runs on an executor with one thread, and leaves files and warnings to the program's front end.
   */
  public TableThread(Executor thread, FrontEnd program) {
    this.thread = thread;
    this.program = program;
  }

  void afterEachRound(Runnable task) {
    afterRound = task;
  }

  @Override
  public void execute(Runnable task) {
    if (Thread.currentThread().equals(running)) {
      round.add(task);
    } else {
      thread.execute(() -> runRound(task));
    }
  }

  private void runRound(Runnable first) {
    running = Thread.currentThread();
    round.add(first);
    while (!round.isEmpty()) {
      guarded(round.remove());
      if (round.isEmpty()) {
        guarded(afterRound);
      }
    }
    running = null;
  }

  /** One guest's trouble must not stop the table. */
  private void guarded(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException failure) {
      LOG.error("A task of the table has failed", failure);
      warn("Something went wrong at the table, which goes on: " + failure);
    }
  }

  @Override
  public boolean isAttended() {
    return true;
  }

  @Override
  public Executor workers() {
    return this;
  }

  @Override
  public void onDisk(Runnable task) {
    program.onDisk(task);
  }

  @Override
  public Roster roster() {
    return program.roster();
  }

  @Override
  public Autosaves autosaves() {
    return program.autosaves();
  }

  @Override
  public void warn(String text) {
    program.warn(text);
  }

  @Override
  public void saved(Path file, boolean finished) {
    program.saved(file, finished);
  }

  // A page has its own ways to show, to leave and to tell the time. The room reports a failure.

  @Override
  public void open(GamePresenter game) {}

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {}

  @Override
  public void notice(String text) {}

  @Override
  public void fail(String title, Throwable cause) {}
}

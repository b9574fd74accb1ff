package quint.presenter.internal;

import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One piece of slow work at a time, whose outcome is told on the front end's thread. */
final class BackgroundTask {
  private final FrontEnd frontEnd;
  private @Nullable Future<?> running;
  private int latest;

  BackgroundTask(FrontEnd frontEnd) {
    this.frontEnd = frontEnd;
  }

  boolean isRunning() {
    return running != null;
  }

  /** Starts work in place of any that is under way. */
  <T> void start(Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    cancel();
    int id = latest;
    FutureTask<Void> task =
        new FutureTask<>(
            () -> {
              try {
                T result = work.get();
                report(id, () -> done.accept(result));
              } catch (RuntimeException | Error failure) {
                report(id, () -> failed.accept(failure));
              }
            },
            null);
    running = task;
    frontEnd.workers().execute(task);
  }

  /** Nothing more is heard of the work that is under way. */
  @SuppressWarnings("Interruption") // A search stops only when it is interrupted.
  void cancel() {
    if (running != null) {
      running.cancel(true);
    }
    running = null;
    latest++;
  }

  private void report(int id, Runnable outcome) {
    frontEnd.execute(
        () -> {
          if (id == latest) {
            running = null;
            outcome.run();
          }
        });
  }
}

package quint.presenter.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The passing of time, so that a test can supply its own. */
public interface Timekeeper {
  Timekeeper SYSTEM =
      new Timekeeper() {
        @Override
        public long millis() {
          return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        }

        @Override
        public void after(long millis, Runnable task) {
          CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
              .execute(task);
        }
      };

  /** The time since any fixed moment. */
  long millis();

  /** Runs a short task later, on any thread. */
  void after(long millis, Runnable task);
}

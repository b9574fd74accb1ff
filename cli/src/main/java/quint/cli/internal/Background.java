package quint.cli.internal;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads that never keep the process alive. */
public final class Background {
  private Background() {}

  /** One thread, which runs its tasks in order. */
  public static ExecutorService thread(String name) {
    return Executors.newSingleThreadExecutor(
        task -> {
          Thread thread = new Thread(task, name);
          thread.setDaemon(true);
          return thread;
        });
  }
}

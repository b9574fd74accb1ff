package quint.net.internal.discovery;

import quint.engine.internal.Daemons;

/** Runs what may block for long, such as a lookup, on a thread that doesn't delay the exit. */
public final class BackgroundTasks {
  private BackgroundTasks() {}

  public static void run(Runnable task) {
    Daemons.named("background").newThread(task).start();
  }
}

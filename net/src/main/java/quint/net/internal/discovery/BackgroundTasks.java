package quint.net.internal.discovery;

/** Runs what may block for long, such as a lookup, on a thread that doesn't delay the exit. */
public final class BackgroundTasks {
  private BackgroundTasks() {}

  public static void run(Runnable task) {
    Thread thread = new Thread(task, "quint-background");
    thread.setDaemon(true);
    thread.start();
  }
}

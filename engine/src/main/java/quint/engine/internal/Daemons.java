package quint.engine.internal;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never keep the program running. */
public final class Daemons {
  private Daemons() {}

  public static ThreadFactory named(String name) {
    return task -> {
      Thread thread = new Thread(task, "quint-" + name);
      thread.setDaemon(true);
      return thread;
    };
  }
}

package quint.client.internal.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Work that {@link App#inBackground} has started. Use it on Swing's thread. */
public final class BackgroundTask {
  private final Future<?> running;
  private final CompletableFuture<Void> wanted;

  BackgroundTask(Future<?> running, CompletableFuture<Void> wanted) {
    this.running = running;
    this.wanted = wanted;
  }

  /** Interrupts the work and drops its result. Returns false if it was done already. */
  @SuppressWarnings("Interruption") // Searches stop only when they are interrupted.
  public boolean cancel() {
    running.cancel(true);
    return wanted.complete(null);
  }
}

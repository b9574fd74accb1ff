package quint.cli.internal.balance;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import quint.cli.internal.Device;
import quint.cli.internal.Shell;

/** Makes Ctrl-C cancel a run, and holds the process back until the results have been printed. */
final class EarlyStop implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final CountDownLatch printed = new CountDownLatch(1);
  private final Device.Watch watch;

  EarlyStop(Shell shell, Runnable cancel) {
    watch =
        shell.onInterrupt(
            () -> {
              cancel.run();
              try {
                if (!printed.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                  shell.warn("the games did not stop in time to report on them.");
                }
              } catch (InterruptedException stop) {
                Thread.currentThread().interrupt();
              }
            });
  }

  @Override
  public void close() {
    printed.countDown();
    watch.close();
  }
}

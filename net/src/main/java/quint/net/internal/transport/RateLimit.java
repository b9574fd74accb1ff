package quint.net.internal.transport;

import java.util.concurrent.TimeUnit;

/** Lets something happen a number of times in each second. */
public final class RateLimit {
  private final int perSecond;
  private long since = System.nanoTime();
  private int spent;

  public RateLimit(int perSecond) {
    this.perSecond = perSecond;
  }

  /** Counts one more, and says whether it is within the limit. */
  public boolean tryAcquire() {
    if (System.nanoTime() - since > TimeUnit.SECONDS.toNanos(1)) {
      reset();
    }
    return ++spent <= perSecond;
  }

  void reset() {
    since = System.nanoTime();
    spent = 0;
  }
}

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

  /** Whether one more is allowed. */
  public boolean spend() {
    if (System.nanoTime() - since > TimeUnit.SECONDS.toNanos(1)) {
      renew();
    }
    return ++spent <= perSecond;
  }

  void renew() {
    since = System.nanoTime();
    spent = 0;
  }
}

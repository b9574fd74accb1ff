package quint.net.internal;

import java.util.concurrent.TimeUnit;

/** Lets something happen a number of times in each second. */
final class Allowance {
  private final int perSecond;
  private long since = System.nanoTime();
  private int spent;

  Allowance(int perSecond) {
    this.perSecond = perSecond;
  }

  /** Whether one more is allowed. */
  boolean spend() {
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

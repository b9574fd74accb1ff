package quint.net.internal.transport;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Lets something happen a number of times in each second. */
public final class RateLimit {
  private final int perSecond;
  private final LongSupplier nanos;
  private long since;
  private int spent;

  public RateLimit(int perSecond) {
    this(perSecond, System::nanoTime);
  }

  public RateLimit(int perSecond, LongSupplier nanos) {
    this.perSecond = perSecond;
    this.nanos = nanos;
    reset();
  }

  /** Counts one more, and says whether it is within the limit. */
  public boolean tryAcquire() {
    if (nanos.getAsLong() - since > TimeUnit.SECONDS.toNanos(1)) {
      reset();
    }
    return ++spent <= perSecond;
  }

  void reset() {
    since = nanos.getAsLong();
    spent = 0;
  }
}

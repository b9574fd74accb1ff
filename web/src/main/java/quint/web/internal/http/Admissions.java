package quint.web.internal.http;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import quint.net.internal.transport.RateLimit;

/** The limits on how many connections are open, and on how fast they come. For one thread. */
public final class Admissions {
  public static final int MOST_CONNECTIONS = 512;

  /** Loopback has no limit of its own, since everybody behind a proxy comes from there. */
  private static final int MOST_FROM_ONE_ADDRESS = 64;

  private static final int NEW_CONNECTIONS_A_SECOND = 500;

  private final List<InetAddress> open = new ArrayList<>();
  private final RateLimit arrivals;

  Admissions(LongSupplier nanos) {
    arrivals = new RateLimit(NEW_CONNECTIONS_A_SECOND, nanos);
  }

  /** Whether a new connection may stay. If so, it counts until it is released. */
  boolean admit(InetAddress from) {
    boolean admitted =
        open.size() < MOST_CONNECTIONS
            && (from.isLoopbackAddress()
                || Collections.frequency(open, from) < MOST_FROM_ONE_ADDRESS)
            && arrivals.tryAcquire();
    if (admitted) {
      open.add(from);
    }
    return admitted;
  }

  void release(InetAddress from) {
    open.remove(from);
  }
}

package quint.net.internal.discovery;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** All that Quint asks of the machine's network, apart from TCP connections. */
public interface Network {
  /** The real adapters, the system's name lookup, and discovery by mDNS. */
  static Network system() {
    return new SystemNetwork();
  }

  /**
   * A network that never leaves this process and the loopback adapter. Those who share one find
   * each other's announcements.
   */
  static Network loopback() {
    return new LoopbackNetwork();
  }

  /** The system's network, unless the variable {@code QUINT_NETWORK} is {@code loopback}. */
  static Network chosenBy(Map<String, String> environment) {
    return "loopback".equalsIgnoreCase(environment.get("QUINT_NETWORK")) ? loopback() : system();
  }

  /** Where a host listens unless it is told an address. */
  InetAddress everywhere();

  /** The adapters that are up, in any order. */
  List<Adapter> adapters();

  /** The addresses of a name or of a numeric address. May block. */
  List<InetAddress> resolve(String name) throws UnknownHostException;

  /** Makes a host known on the adapters that {@code bound} stands for. Returns at once. */
  Activity announce(Announcement announcement, InetSocketAddress bound);

  /**
   * Looks for hosts on the adapters that {@code bound} stands for. Returns at once, and passes the
   * whole list, on any thread, whenever it changes.
   */
  Activity browse(InetAddress bound, Consumer<List<FoundHost>> found);

  /** The adapters that a socket bound to this address listens on, the likely one first. */
  default List<Adapter> adaptersOf(InetAddress bound) {
    List<Adapter> matching =
        adapters().stream()
            .filter(adapter -> bound.isAnyLocalAddress() || adapter.address().equals(bound))
            .sorted(Adapter.LIKELY_FIRST)
            .toList();
    return matching.isEmpty() ? List.of(new Adapter("this machine", bound)) : matching;
  }

  /** Something that goes on in the background. */
  @FunctionalInterface
  interface Activity {
    /** Returns at once. */
    void stop();
  }
}

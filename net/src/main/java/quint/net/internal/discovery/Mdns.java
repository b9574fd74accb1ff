package quint.net.internal.discovery;

import java.io.IOException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;
import javax.jmdns.impl.JmDNSImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.net.internal.protocol.SessionKeys;

/** Discovery by multicast DNS. JmDNS takes seconds to start and to close, so it gets threads. */
final class Mdns {
  private static final Logger LOG = LoggerFactory.getLogger(Mdns.class);
  private static final String TYPE = "_quint._tcp.local.";
  private static final int AGAIN_SECONDS = 3;
  private static final int MAX_HOSTS = 200;

  static {
    // JmDNS's only setting for it. Its own hour would keep a killed host on everyone's list.
    System.getProperties().putIfAbsent("net.dns.ttl", "20");
  }

  private Mdns() {}

  static Network.Activity announce(
      Supplier<List<InetAddress>> addresses, Announcement announcement, int port) {
    Map<String, String> text =
        Map.of(
            "id", announcement.id(),
            "player", announcement.player(),
            "pack", announcement.pack(),
            "locked", String.valueOf(announcement.locked()),
            "expo", String.valueOf(announcement.expo()));
    return onEach(
        addresses,
        dns -> dns.registerService(ServiceInfo.create(TYPE, dns.getName(), port, 0, 0, text)));
  }

  static Network.Activity browse(
      Supplier<List<InetAddress>> addresses, Consumer<List<FoundHost>> found) {
    return onEach(addresses, new HostBrowser(found));
  }

  /** Repeats a task on every adapter, as a cable may be plugged in late and a query may be lost. */
  private static Network.Activity onEach(Supplier<List<InetAddress>> addresses, Task task) {
    CountDownLatch stopped = new CountDownLatch(1);
    BackgroundTasks.run(
        () -> {
          Map<InetAddress, JmDNS> open = new HashMap<>();
          try {
            do {
              List<InetAddress> present = addresses.get();
              closeDeadAdapters(open, present, task);
              present.forEach(address -> startOrRepeat(address, open, task));
            } while (!stopped.await(AGAIN_SECONDS, TimeUnit.SECONDS));
          } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
          } finally {
            open.values().forEach(dns -> BackgroundTasks.run(() -> close(dns)));
          }
        });
    return stopped::countDown;
  }

  /** JmDNS gives up for good if it can't send for a few seconds, as when Wi-Fi drops out. */
  private static void closeDeadAdapters(
      Map<InetAddress, JmDNS> open, List<InetAddress> present, Task task) {
    Map.copyOf(open)
        .forEach(
            (address, dns) -> {
              boolean failed =
                  dns instanceof JmDNSImpl state && (state.isCanceling() || state.isCanceled());
              if (failed || !present.contains(address)) {
                open.remove(address);
                task.lost(dns);
                BackgroundTasks.run(() -> close(dns));
              }
            });
  }

  private static void startOrRepeat(InetAddress address, Map<InetAddress, JmDNS> open, Task task) {
    try {
      JmDNS dns = open.get(address);
      if (dns == null) {
        // JmDNS asks the address for its name even when it is given one. An address without a name
        // would ask the DNS server, which may never answer.
        String name = "quint-" + SessionKeys.id();
        dns = JmDNS.create(InetAddress.getByAddress(name, address.getAddress()), name);
        open.put(address, dns);
        task.start(dns);
      } else {
        task.repeat(dns);
      }
    } catch (IOException | RuntimeException failure) {
      LOG.debug("No discovery on {}: {}", address, failure.toString());
    }
  }

  /**
   * Whether to ask again at this look, counting from 1. Each pause is twice the last, as RFC 6762
   * wants in section 5.2. A host that starts during a long one is heard when it announces itself.
   */
  static boolean isQueryDue(int look) {
    return Integer.bitCount(look + 1) == 1;
  }

  private static void close(JmDNS dns) {
    try {
      dns.close();
    } catch (IOException failure) {
      LOG.debug("Discovery did not close: {}", failure.toString());
    }
  }

  /** What is done on each adapter. */
  private interface Task {
    void start(JmDNS dns) throws IOException;

    default void repeat(JmDNS dns) {}

    default void lost(JmDNS dns) {}
  }

  /** An announcement, as heard on one adapter. */
  private record Service(JmDNS dns, String name) {}

  private static final class HostBrowser implements Task, ServiceListener {
    private final Map<Service, FoundHost> byService = new LinkedHashMap<>();
    private final Map<JmDNS, Integer> looks = new HashMap<>();
    private final Consumer<List<FoundHost>> found;

    HostBrowser(Consumer<List<FoundHost>> found) {
      this.found = found;
    }

    @Override
    public void start(JmDNS dns) {
      dns.addServiceListener(TYPE, this);
    }

    /** Adding a listener that is already there only sends the query again. */
    @Override
    public void repeat(JmDNS dns) {
      if (isQueryDue(looks.merge(dns, 1, Integer::sum))) {
        start(dns);
      }
    }

    @Override
    public void lost(JmDNS dns) {
      looks.remove(dns);
      dns.removeServiceListener(TYPE, this);
      synchronized (this) {
        byService.keySet().removeIf(service -> service.dns().equals(dns));
        report();
      }
    }

    @Override
    public void serviceAdded(ServiceEvent event) {
      event.getDNS().requestServiceInfo(TYPE, event.getName(), 1);
    }

    @Override
    public synchronized void serviceResolved(ServiceEvent event) {
      ServiceInfo info = event.getInfo();
      InetAddress[] addresses = info.getInetAddresses();
      String id = info.getPropertyString("id");
      if (addresses.length == 0 || id == null || byService.size() >= MAX_HOSTS) {
        return;
      }
      Announcement announcement =
          new Announcement(
              id,
              Objects.toString(info.getPropertyString("player"), ""),
              Objects.toString(info.getPropertyString("pack"), ""),
              Boolean.parseBoolean(info.getPropertyString("locked")),
              Boolean.parseBoolean(info.getPropertyString("expo")));
      byService.put(
          new Service(event.getDNS(), event.getName()),
          new FoundHost(announcement, Address.of(addresses[0], info.getPort())));
      report();
    }

    @Override
    public synchronized void serviceRemoved(ServiceEvent event) {
      byService.remove(new Service(event.getDNS(), event.getName()));
      report();
    }

    /** A host that is heard on several adapters is listed once. */
    private void report() {
      Set<String> seen = new HashSet<>();
      found.accept(
          byService.values().stream().filter(host -> seen.add(host.announcement().id())).toList());
    }
  }
}

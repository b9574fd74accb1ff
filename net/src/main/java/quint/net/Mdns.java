package quint.net;

import java.io.IOException;
import java.net.InetAddress;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Discovery by multicast DNS. JmDNS takes seconds to start and to close, so it gets threads. */
final class Mdns {
  private static final Logger LOG = LoggerFactory.getLogger(Mdns.class);
  private static final String TYPE = "_quint._tcp.local.";

  private Mdns() {}

  static Network.Activity announce(List<InetAddress> addresses, Poster poster, int port) {
    Map<String, String> text =
        Map.of(
            "id", poster.id(),
            "player", poster.player(),
            "pack", poster.pack(),
            "locked", String.valueOf(poster.locked()),
            "expo", String.valueOf(poster.expo()));
    return onEach(
        addresses,
        dns -> dns.registerService(ServiceInfo.create(TYPE, dns.getName(), port, 0, 0, text)));
  }

  static Network.Activity browse(List<InetAddress> addresses, Consumer<List<FoundHost>> found) {
    Sightings sightings = new Sightings(found);
    return onEach(addresses, dns -> dns.addServiceListener(TYPE, sightings));
  }

  private static Network.Activity onEach(List<InetAddress> addresses, Task task) {
    CompletableFuture<Void> stopped = new CompletableFuture<>();
    for (InetAddress address : addresses) {
      Threads.aside(
          () -> {
            // A name of our own spares a lookup of the machine's, and clashes with nobody's.
            try (JmDNS dns = JmDNS.create(address, "quint-" + Secrets.id())) {
              task.start(dns);
              stopped.join();
            } catch (IOException | RuntimeException failure) {
              LOG.warn("No discovery on {}", address, failure);
            }
          });
    }
    return () -> stopped.complete(null);
  }

  private interface Task {
    void start(JmDNS dns) throws IOException;
  }

  private static final class Sightings implements ServiceListener {
    private final Map<String, FoundHost> byService = new LinkedHashMap<>();
    private final Consumer<List<FoundHost>> found;
    private static final int LIMIT = 200;

    Sightings(Consumer<List<FoundHost>> found) {
      this.found = found;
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
      if (addresses.length == 0 || id == null || byService.size() >= LIMIT) {
        return;
      }
      Poster poster =
          new Poster(
              id,
              Objects.toString(info.getPropertyString("player"), ""),
              Objects.toString(info.getPropertyString("pack"), ""),
              Boolean.parseBoolean(info.getPropertyString("locked")),
              Boolean.parseBoolean(info.getPropertyString("expo")));
      byService.put(
          event.getName(), new FoundHost(poster, Address.of(addresses[0], info.getPort())));
      report();
    }

    @Override
    public synchronized void serviceRemoved(ServiceEvent event) {
      byService.remove(event.getName());
      report();
    }

    /** A host that is heard on several adapters is listed once. */
    private void report() {
      Set<String> seen = new HashSet<>();
      found.accept(
          byService.values().stream().filter(host -> seen.add(host.poster().id())).toList());
    }
  }
}

package quint.net.internal.discovery;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** See {@link Network#system}. */
final class SystemNetwork implements Network {
  private static final Logger LOG = LoggerFactory.getLogger(SystemNetwork.class);

  @Override
  public InetAddress everywhere() {
    return new InetSocketAddress(0).getAddress();
  }

  @Override
  public List<Adapter> adapters() {
    List<Adapter> adapters = new ArrayList<>();
    try {
      for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
        if (card.isUp()) {
          String name = Objects.toString(card.getDisplayName(), card.getName());
          card.inetAddresses()
              .filter(SystemNetwork::canBeTyped)
              .forEach(address -> adapters.add(new Adapter(name, address)));
        }
      }
    } catch (SocketException failure) {
      LOG.warn("The network adapters could not be listed", failure);
    }
    return adapters;
  }

  /** A link-local IPv6 address works only with a suffix that differs from guest to guest. */
  private static boolean canBeTyped(InetAddress address) {
    return !(address instanceof Inet6Address && address.isLinkLocalAddress());
  }

  @Override
  public List<InetAddress> resolve(String name) throws UnknownHostException {
    return List.of(InetAddress.getAllByName(name));
  }

  @Override
  public Activity announce(Announcement announcement, InetSocketAddress bound) {
    return Mdns.announce(() -> multicasting(bound.getAddress()), announcement, bound.getPort());
  }

  @Override
  public Activity browse(InetAddress bound, Consumer<List<FoundHost>> found) {
    return Mdns.browse(() -> multicasting(bound), found);
  }

  /** One address of each adapter. Loopback counts only if it is asked for. */
  private List<InetAddress> multicasting(InetAddress bound) {
    Set<String> seen = new HashSet<>();
    return adaptersOf(bound).stream()
        .filter(adapter -> !adapter.address().isAnyLocalAddress())
        .filter(adapter -> bound.isLoopbackAddress() || !adapter.address().isLoopbackAddress())
        .filter(adapter -> seen.add(adapter.name()))
        .map(Adapter::address)
        .toList();
  }
}

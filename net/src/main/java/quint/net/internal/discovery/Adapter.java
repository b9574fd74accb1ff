package quint.net.internal.discovery;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** One address of one of this machine's network adapters. */
public record Adapter(String name, InetAddress address) {
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "^(docker|br-|bridge|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|zt|ppp|awdl|llw)"
              + "|virtual|vmware|hyper-v|vpn|wireguard|tailscale|zerotier|hamachi|bluetooth",
          Pattern.CASE_INSENSITIVE);

  /** The address that a friend in the same room is most likely to reach comes first. */
  static final Comparator<Adapter> LIKELY_FIRST =
      Comparator.comparing((Adapter adapter) -> adapter.address().isLoopbackAddress())
          .thenComparing(adapter -> VIRTUAL.matcher(adapter.name()).find())
          .thenComparing(adapter -> adapter.address().isLinkLocalAddress())
          .thenComparing(adapter -> adapter.address() instanceof Inet6Address)
          .thenComparing(adapter -> !adapter.address().isSiteLocalAddress())
          .thenComparing(adapter -> !adapter.address().getHostAddress().startsWith("192.168."))
          .thenComparing(Adapter::name);

  /** Those to tell a guest of. Loopback is among them only if there is no other. */
  public static List<Adapter> forGuests(List<Adapter> adapters) {
    List<Adapter> reachable =
        adapters.stream().filter(adapter -> !adapter.address().isLoopbackAddress()).toList();
    return reachable.isEmpty() ? adapters : reachable;
  }

  /** What a guest types to reach this adapter. */
  public Address at(int port) {
    return Address.of(address, port);
  }
}

package quint.net.internal.discovery;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.net.internal.protocol.PlainText;

/**
 * Where a host listens.
 *
 * @param host a name, or an IP address without brackets
 */
public record Address(String host, int port) {
  /** The port that is used when none is named. */
  public static final int DEFAULT_PORT = 15155;

  private static final int MAX_PORT = 65535;
  private static final Pattern NAME_AND_PORT = Pattern.compile("([\\p{L}\\p{N}._-]+)(?::([^:]*))?");
  private static final Pattern BRACKETS_AND_PORT = Pattern.compile("\\[([^]]+)](?::([^:]*))?");

  public static Address of(InetAddress address, int port) {
    return new Address(NetUtil.toAddressString(address), port);
  }

  /**
   * Reads {@code name}, {@code name:port}, an IPv4 address with or without a port, a bare IPv6
   * address, or {@code [IPv6]:port}. It looks nothing up.
   *
   * @throws IllegalArgumentException with a message for the player
   */
  public static Address parse(String typed) {
    String text = typed.replaceAll("[\\p{Z}\\s]*(^|$|:)[\\p{Z}\\s]*", "$1");
    Matcher named = NAME_AND_PORT.matcher(text);
    if (named.matches()) {
      return new Address(named.group(1), port(named.group(2)));
    }
    Matcher bracketed = BRACKETS_AND_PORT.matcher(text);
    if (bracketed.matches() && NetUtil.isValidIpV6Address(bracketed.group(1))) {
      return new Address(bracketed.group(1), port(bracketed.group(2)));
    }
    if (NetUtil.isValidIpV6Address(text)) {
      return new Address(text, DEFAULT_PORT);
    }
    throw new IllegalArgumentException(
        "\""
            + PlainText.chat(typed)
            + "\" is not an address. Type what the host's screen shows, such as 192.168.1.20:"
            + DEFAULT_PORT
            + ".");
  }

  private static int port(@Nullable String typed) {
    if (typed == null) {
      return DEFAULT_PORT;
    }
    int port = typed.matches("[0-9]{1,6}") ? Integer.parseInt(typed) : 0;
    if (port < 1 || port > MAX_PORT) {
      throw new IllegalArgumentException(
          "The port after the colon must be a number from 1 to " + MAX_PORT + ".");
    }
    return port;
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}

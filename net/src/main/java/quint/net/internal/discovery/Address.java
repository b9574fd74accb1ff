package quint.net.internal.discovery;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.text.Normalizer;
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
  private static final Pattern NAME_AND_PORT =
      Pattern.compile("([\\p{L}\\p{N}.,_-]+)(?::([^:]*))?");
  private static final Pattern BRACKETS_AND_PORT = Pattern.compile("\\[([^]]+)](?::([^:]*))?");

  private static final Pattern IPV4 = Pattern.compile("[0-9]{1,3}([.,][0-9]{1,3}){3}");

  /** What comes along when an address is copied from a host's terminal, a message or a browser. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          "^[\"'<\\p{Pi}\\s]*(?:.*\\b(?:quint join|listening on)\\s+|[a-z]+://)?[\"']?"
              + "|[\"'>\\p{Pf}\\s/.]+$",
          Pattern.CASE_INSENSITIVE);

  public static Address of(InetAddress address, int port) {
    return new Address(NetUtil.toAddressString(address), port);
  }

  /**
   * Reads {@code name}, {@code name:port}, an IPv4 address with or without a port, a bare IPv6
   * address, or {@code [IPv6]:port}. It looks nothing up, and forgives what pasting adds.
   *
   * @throws IllegalArgumentException with a message for the player
   */
  public static Address parse(String typed) {
    String text =
        PlainText.chat(Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", ""));
    text = WRAPPING.matcher(text).replaceAll("").replaceAll(" ?: ?", ":");
    Matcher named = NAME_AND_PORT.matcher(text);
    if (named.matches()) {
      return new Address(host(named.group(1), typed), port(named.group(2)));
    }
    Matcher bracketed = BRACKETS_AND_PORT.matcher(text);
    if (bracketed.matches() && NetUtil.isValidIpV6Address(bracketed.group(1))) {
      return new Address(bracketed.group(1), port(bracketed.group(2)));
    }
    if (NetUtil.isValidIpV6Address(text)) {
      return new Address(text, DEFAULT_PORT);
    }
    throw notAnAddress(typed);
  }

  /** Java would take 192.168.1 for 192.168.0.1, and some number pads have a comma for a dot. */
  private static String host(String name, String typed) {
    if (IPV4.matcher(name).matches()) {
      String numbers = name.replace(',', '.').replaceAll("\\b0+(?=[0-9])", "");
      if (NetUtil.isValidIpV4Address(numbers)) {
        return numbers;
      }
    } else if (!name.matches("[0-9.]+") && !name.contains(",")) {
      return name;
    }
    throw notAnAddress(typed);
  }

  private static IllegalArgumentException notAnAddress(String typed) {
    return new IllegalArgumentException(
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

package quint.web.internal.http;

import io.netty.util.NetUtil;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Refusal;
import quint.net.internal.protocol.PlainText;

/**
 * The names under which a table answers. Another site's page can reach it only under a name of that
 * site's own, or with that site as its origin, and is refused either way.
 */
public final class Site {
  private static final int LONGEST_ADDRESS = 200;

  private final @Nullable URI outside;

  /**
   * A table that is reached by its numeric address, as {@code localhost}, and at any {@link
   * #publicAddress}.
   */
  public Site(@Nullable URI outside) {
    this.outside = outside;
  }

  /**
   * Reads the address that a proxy or a tunnel gives a table.
   *
   * @throws Refusal if it is not one
   */
  public static URI publicAddress(String typed) {
    try {
      URI uri = new URI(new URI(typed.strip()).toASCIIString());
      String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
      if (scheme.matches("https?")
          && uri.getHost() != null
          && uri.getRawUserInfo() == null
          && uri.getRawQuery() == null
          && uri.getRawFragment() == null
          && uri.toString().length() <= LONGEST_ADDRESS) {
        boolean usualPort =
            uri.getPort() < 0 || uri.getPort() == (scheme.equals("https") ? 443 : 80);
        return new URI(
            scheme
                + "://"
                + uri.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + uri.getPort())
                + uri.getRawPath().replaceAll("/*$", "")
                + "/");
      }
    } catch (URISyntaxException malformed) {
      // It is refused like any other.
    }
    throw new Refusal(
        "\""
            + PlainText.chat(typed)
            + "\" is not a public address. Give the one that friends will open, such as https://example.org/cards/, in at most "
            + LONGEST_ADDRESS
            + " characters.");
  }

  /** Whether a {@code Host} header names this table. */
  boolean isOwnHost(String header) {
    return isDirect(header) || (outside != null && nameIn(header).equals(outside.getHost()));
  }

  private static String nameIn(String header) {
    return header.toLowerCase(Locale.ROOT).replaceFirst(":[0-9]{1,5}$", "");
  }

  /** Whether it is a name that no other site can have. */
  private static boolean isDirect(String header) {
    String name = nameIn(header);
    return name.equals("localhost")
        || NetUtil.isValidIpV4Address(name)
        || name.matches("\\[[0-9a-f:.]+]");
  }

  /** Whether an {@code Origin} header is that of this table's own page. */
  boolean isOwnOrigin(String origin, String host) {
    return (isDirect(host) && origin.equalsIgnoreCase("http://" + host))
        || (outside != null
            && origin.equalsIgnoreCase(outside.getScheme() + "://" + outside.getRawAuthority()));
  }

  /**
   * What a request's path may stand for. Some proxies take the table's own path off, and that may
   * also be the name of one of the page's folders.
   */
  List<String> namesOf(String path) {
    return Stream.of("/", prefix())
        .distinct()
        .filter(path::startsWith)
        .map(start -> path.substring(start.length()))
        .toList();
  }

  /** The path that the table lies under outside, with a slash at each end. */
  String prefix() {
    return outside == null ? "/" : outside.getRawPath();
  }

  /**
   * Where a page may open sockets, each after a space. Some browsers don't count those as {@code
   * 'self'}.
   */
  String socketSources(String host) {
    return (isDirect(host) ? " ws://" + host : "")
        + (outside == null
            ? ""
            : " " + outside.getScheme().replace("http", "ws") + "://" + outside.getRawAuthority());
  }
}

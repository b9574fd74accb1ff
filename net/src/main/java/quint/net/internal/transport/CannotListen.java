package quint.net.internal.transport;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A host could not open its port. The message says why, for the player. */
public final class CannotListen extends IOException {
  private static final long serialVersionUID = 1L;
  private static final int NEIGHBOURS = 20;

  private final int freePort;

  private CannotListen(String message, int freePort, Throwable cause) {
    super(message, cause);
    this.freePort = freePort;
  }

  /** Tells a bad port from a bad address by trying others: the system's words vary by locale. */
  public static CannotListen at(InetSocketAddress wanted, Throwable cause) {
    InetAddress address = wanted.getAddress();
    int port = wanted.getPort();
    int free =
        IntStream.concat(IntStream.rangeClosed(port + 1, port + NEIGHBOURS), IntStream.of(0))
            .map(other -> tryPort(address, other))
            .filter(found -> found > 0)
            .findFirst()
            .orElse(0);
    String message =
        free == 0
            ? NetUtil.toAddressString(address) + " is not an address of this machine."
            : "Port " + port + " is " + trouble(port) + ". Port " + free + " is free.";
    return new CannotListen(message, free, cause);
  }

  /** A port that would have worked, unless the address itself is at fault. */
  public OptionalInt freePort() {
    return freePort == 0 ? OptionalInt.empty() : OptionalInt.of(freePort);
  }

  private static String trouble(int port) {
    return port < 1024 ? "busy, or kept for the system" : "busy: another program is using it";
  }

  private static int tryPort(InetAddress address, int port) {
    try (ServerSocket probe = new ServerSocket(port, 1, address)) {
      return probe.getLocalPort();
    } catch (IOException | IllegalArgumentException unusable) {
      return 0;
    }
  }
}

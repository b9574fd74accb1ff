package quint.web.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import quint.net.internal.discovery.BackgroundTasks;

/**
 * Stands before a table on loopback, and cuts each connection after a random number of bytes one
 * way or the other.
 */
final class CuttingProxy implements AutoCloseable {
  private static final int MOST_TO_THE_TABLE = 3_000;
  private static final int MOST_TO_A_PAGE = 400_000;

  final AtomicInteger cuts = new AtomicInteger();
  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final Random dice;
  private final int table;

  CuttingProxy(int table, long seed) throws IOException {
    this.table = table;
    dice = new Random(seed);
    BackgroundTasks.run(this::serve);
  }

  int port() {
    return door.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    door.close();
  }

  private void serve() {
    while (!door.isClosed()) {
      try {
        connect(door.accept());
      } catch (IOException closedOrTableIsDown) {
        // The page tries again.
      }
    }
  }

  private void connect(Socket page) throws IOException {
    Socket far;
    try {
      far = new Socket(InetAddress.getLoopbackAddress(), table);
    } catch (IOException down) {
      page.close();
      throw down;
    }
    int up = dice.nextInt(MOST_TO_THE_TABLE);
    int down = dice.nextInt(MOST_TO_A_PAGE);
    BackgroundTasks.run(() -> copy(page, far, up));
    BackgroundTasks.run(() -> copy(far, page, down));
  }

  private void copy(Socket from, Socket to, int bytes) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      byte[] buffer = new byte[8192];
      for (int left = bytes, read; left > 0; left -= read) {
        read = from.getInputStream().read(buffer, 0, Math.min(left, buffer.length));
        if (read < 0) {
          return;
        }
        to.getOutputStream().write(buffer, 0, read);
      }
      cuts.incrementAndGet();
    } catch (IOException cutFromTheOtherSide) {
      // That is how half of them end.
    }
  }
}

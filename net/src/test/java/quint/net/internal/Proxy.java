package quint.net.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.BackgroundTasks;

/** Stands between a guest and a host on loopback, and does to the streams what a test says. */
final class Proxy implements AutoCloseable {
  final AtomicInteger connections = new AtomicInteger();
  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Set<Socket> hostSides = ConcurrentHashMap.newKeySet();
  private final Set<Socket> abandoned = ConcurrentHashMap.newKeySet();
  private final Pump pump;
  private volatile Address host;

  /** Copies one direction of one connection. Returning or throwing cuts the connection. */
  interface Pump {
    void run(boolean toHost, int connection, InputStream in, OutputStream out)
        throws IOException, InterruptedException;
  }

  /** Gives the message to pass on, or null to swallow it. It may block. */
  interface Editor {
    ObjectNode edit(boolean toHost, ObjectNode message) throws IOException, InterruptedException;
  }

  Proxy(Address host, Pump pump) throws IOException {
    this.host = host;
    this.pump = pump;
    BackgroundTasks.run(this::serve);
  }

  static Proxy editing(Address host, Editor editor) throws IOException {
    ObjectMapper json = new ObjectMapper();
    return new Proxy(
        host,
        (toHost, connection, in, out) -> {
          while (true) {
            ObjectNode edited = editor.edit(toHost, (ObjectNode) json.readTree(readFrame(in)));
            if (edited != null) {
              out.write(frame(json.writeValueAsBytes(edited)));
            }
          }
        });
  }

  static byte[] readFrame(InputStream in) throws IOException {
    DataInputStream data = new DataInputStream(in);
    byte[] body = new byte[data.readInt()];
    data.readFully(body);
    return body;
  }

  static byte[] frame(byte[] body) {
    return ByteBuffer.allocate(Integer.BYTES + body.length).putInt(body.length).put(body).array();
  }

  static boolean is(ObjectNode message, String type) {
    return message.path("type").asText().equals(type);
  }

  Address address() {
    return Address.of(door.getInetAddress(), door.getLocalPort());
  }

  void redirect(Address moved) {
    host = moved;
  }

  void cut() {
    sockets.forEach(this::close);
  }

  /** Cuts only the guest's end, so that the host is left with a connection that looks alive. */
  void cutGuestsEnd() {
    abandoned.addAll(hostSides);
    cut();
  }

  @Override
  public void close() throws IOException {
    door.close();
    abandoned.clear();
    cut();
  }

  private void serve() {
    while (!door.isClosed()) {
      try {
        connect(door.accept());
      } catch (IOException closedOrHostIsDown) {
        // The guest tries again.
      }
    }
  }

  private void connect(Socket guest) throws IOException {
    Socket far;
    try {
      far = new Socket(InetAddress.getLoopbackAddress(), host.port());
    } catch (IOException down) {
      guest.close();
      throw down;
    }
    guest.setTcpNoDelay(true);
    far.setTcpNoDelay(true);
    sockets.addAll(List.of(guest, far));
    hostSides.add(far);
    int connection = connections.incrementAndGet();
    BackgroundTasks.run(() -> copy(true, connection, guest, far));
    BackgroundTasks.run(() -> copy(false, connection, far, guest));
  }

  private void copy(boolean toHost, int connection, Socket from, Socket to) {
    try {
      pump.run(toHost, connection, from.getInputStream(), to.getOutputStream());
    } catch (IOException | InterruptedException cut) {
      // That is how most connections end.
    } finally {
      close(from);
      close(to);
    }
  }

  private void close(Socket socket) {
    try {
      if (!abandoned.contains(socket)) {
        sockets.remove(socket);
        socket.close();
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

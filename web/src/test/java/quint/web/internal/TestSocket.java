package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.BooleanSupplier;

/**
 * A page on a real WebSocket, which it reads only while a test waits. It makes its own frames,
 * because the JDK's client can miss that a connection has been cut.
 */
final class TestSocket extends PageState implements AutoCloseable {
  static final String HANDSHAKE =
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  private static final int TEXT = 0x81;
  private static final int PING = 0x89;
  private static final int PONG = 0x8A;

  private final Socket socket = new Socket();
  private final DataInputStream in;

  TestSocket(int port) throws IOException {
    try {
      socket.setSoTimeout(60_000);
      socket.setTcpNoDelay(true);
      socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
      socket
          .getOutputStream()
          .write(
              ("GET /socket HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
                      + HANDSHAKE
                      + "\r\n")
                  .getBytes(StandardCharsets.US_ASCII));
      for (int lastFour = 0; lastFour != 0x0D0A0D0A; ) {
        lastFour = lastFour << 8 | in.readUnsignedByte();
      }
    } catch (IOException cut) {
      socket.close();
      throw cut;
    }
  }

  /** Joins a table with its code, and waits for the lobby. */
  static TestSocket joining(WebTable table, String name) throws IOException {
    TestSocket page = new TestSocket(table.port());
    page.send(message("join", "code", table.invitation().code(), "name", name));
    return page.until(() -> page.lobby().isObject());
  }

  void send(String message) {
    write(TEXT, message.getBytes(StandardCharsets.UTF_8));
  }

  TestSocket until(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      assertThat(next()).as("the socket is open after %s", last("bye")).isTrue();
    }
    return this;
  }

  /** Takes in all until the socket closes, and returns the reason of any {@code bye}. */
  String untilClosed() {
    while (next()) {}
    return last("bye").path("reason").asText();
  }

  /** Takes in one frame, or returns false if the socket has closed. */
  boolean next() {
    try {
      int kind = in.readUnsignedByte();
      int length = in.readUnsignedByte();
      byte[] body =
          new byte
              [length < 126
                  ? length
                  : length == 126 ? in.readUnsignedShort() : (int) in.readLong()];
      in.readFully(body);
      if (kind == TEXT) {
        take(new String(body, StandardCharsets.UTF_8));
      } else if (kind == PING) {
        write(PONG, body);
      }
      return true;
    } catch (SocketTimeoutException silent) {
      throw new AssertionError(silent);
    } catch (IOException closed) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  /** The mask is all zeros. */
  private void write(int kind, byte[] body) {
    ByteBuffer frame = ByteBuffer.allocate(8 + body.length).put((byte) kind);
    if (body.length < 126) {
      frame.put((byte) (0x80 | body.length));
    } else {
      frame.put((byte) (0x80 | 126)).putShort((short) body.length);
    }
    frame.putInt(0).put(body);
    try {
      socket.getOutputStream().write(frame.array(), 0, frame.position());
    } catch (IOException cut) {
      // As in a browser, the message is lost, and reading tells why.
    }
  }
}

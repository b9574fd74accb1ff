package quint.bench.net;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import quint.engine.internal.Daemons;

/**
 * A page that costs the machine as little as it can: it notes when each message has come, and reads
 * it only when asked.
 */
final class BenchPage {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int TEXT = 0x81;
  private static final int PING = 0x89;
  private static final int PONG = 0x8A;

  record Arrival(long nanos, String text) {
    JsonNode json() throws IOException {
      return JSON.readTree(text);
    }
  }

  private final BlockingQueue<Arrival> views = new LinkedBlockingQueue<>();
  private final DataInputStream in;
  private final OutputStream out;

  /** Joins, and returns once it is in. Its socket closes with the table. */
  BenchPage(int port, String code, boolean keepsViews) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
    out = socket.getOutputStream();
    out.write(
        """
        GET /socket HTTP/1.1\r
        Host: localhost\r
        Origin: http://localhost\r
        Connection: Upgrade\r
        Upgrade: websocket\r
        Sec-WebSocket-Version: 13\r
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
        \r
        """
            .getBytes(StandardCharsets.US_ASCII));
    for (int lastFour = 0; lastFour != 0x0D0A0D0A; ) {
      lastFour = lastFour << 8 | in.readUnsignedByte();
    }
    send("{\"type\":\"join\",\"code\":\"" + code + "\"}");
    read();
    Daemons.named("page").newThread(() -> readOn(keepsViews)).start();
  }

  /** Sends a message of less than 126 bytes. */
  void send(String message) throws IOException {
    write(TEXT, message.getBytes(StandardCharsets.UTF_8));
  }

  /** Waits for the next {@code view}, which comes after the beats that lead to it. */
  Arrival nextView() throws InterruptedException {
    return Objects.requireNonNull(views.poll(30, TimeUnit.SECONDS), "no view has come");
  }

  private void readOn(boolean keepsViews) {
    try {
      while (true) {
        byte[] body = read();
        long now = System.nanoTime();
        String text = keepsViews ? new String(body, StandardCharsets.UTF_8) : "";
        if (text.startsWith("{\"type\":\"view\"")) {
          views.add(new Arrival(now, text));
        }
      }
    } catch (IOException closed) {
      // The benchmark is over.
    }
  }

  private byte[] read() throws IOException {
    int kind = in.readUnsignedByte();
    int length = in.readUnsignedByte();
    byte[] body =
        new byte
            [length < 126 ? length : length == 126 ? in.readUnsignedShort() : (int) in.readLong()];
    in.readFully(body);
    if (kind == PING) {
      write(PONG, body);
    }
    return body;
  }

  private synchronized void write(int kind, byte[] body) throws IOException {
    out.write(
        ByteBuffer.allocate(6 + body.length)
            .put((byte) kind)
            .put((byte) (0x80 | body.length))
            .putInt(0)
            .put(body)
            .array());
  }
}

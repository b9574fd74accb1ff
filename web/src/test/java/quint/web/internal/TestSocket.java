package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * A page on a real WebSocket. It takes in messages only while a test waits, and then reads no
 * further.
 */
final class TestSocket extends PageState implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private static final String CLOSED = "";
  private static final int PATIENCE_SECONDS = 60;

  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private boolean closed;

  TestSocket(int port) {
    this("127.0.0.1:" + port + "/", "http://127.0.0.1:" + port);
  }

  TestSocket(String address, String origin) {
    socket =
        HTTP.newWebSocketBuilder()
            .header("Origin", origin)
            .buildAsync(URI.create("ws://" + address + "socket"), new Reader())
            .join();
  }

  /** Joins a table with its code, and waits for the lobby. */
  static TestSocket joining(WebTable table, String name) {
    TestSocket page = new TestSocket(table.port());
    page.send(message("join", "code", table.invitation().code(), "name", name));
    return page.until(() -> page.lobby().isObject());
  }

  /** As a browser does, it drops a message that can't be sent. */
  void send(String message) {
    socket.sendText(message, true).exceptionally(cut -> null).join();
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

  /** Takes in one message, or returns false if the socket has closed. */
  boolean next() {
    try {
      String message = closed ? CLOSED : inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(message).as("a message").isNotNull();
      closed = message.equals(CLOSED);
      if (!closed) {
        take(message);
        socket.request(1);
      }
      return !closed;
    } catch (InterruptedException stopped) {
      throw new AssertionError(stopped);
    }
  }

  @Override
  public void close() {
    socket.abort();
  }

  private final class Reader implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        inbox.add(text.toString());
        text.setLength(0);
      } else {
        from.request(1);
      }
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      inbox.add(CLOSED);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      inbox.add(CLOSED);
    }
  }
}

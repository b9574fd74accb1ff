package quint.web.internal.wire;

import java.util.List;

/**
 * One guest's end of a table: a page's socket, or the host's window. Only the table's thread calls
 * it, and it never blocks.
 */
public interface Endpoint {
  /** Where it connects from, to count wrong codes by. */
  String address();

  /** Sends some updates at once. After a {@link Update.Bye}, the client is closed. */
  void send(List<Packet> packets);

  default void send(Update update) {
    send(List.of(new Packet(update)));
  }

  /** What a table hears of its clients, on its own thread. */
  interface Listener {
    void received(Endpoint client, Request request);

    /** The client has missed updates by reading too slowly, and is ready for the whole state. */
    void caughtUp(Endpoint client);

    void closed(Endpoint client);
  }
}

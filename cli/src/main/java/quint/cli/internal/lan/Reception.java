package quint.cli.internal.lan;

import java.net.InetSocketAddress;
import java.util.function.Consumer;
import quint.cli.internal.Failure;
import quint.net.internal.LocalSide;
import quint.net.internal.Offer;
import quint.net.internal.Session;
import quint.net.internal.transport.CannotListen;

/** Opens a host's port from the terminal, or offers another. */
final class Reception {
  private final LanTerminal terminal;
  private final LocalSide local;
  private final Offer offer;
  private final Consumer<InetSocketAddress> listening;

  Reception(
      LanTerminal terminal, LocalSide local, Offer offer, Consumer<InetSocketAddress> listening) {
    this.terminal = terminal;
    this.local = local;
    this.offer = offer;
    this.listening = listening;
  }

  void open(InetSocketAddress socket) {
    try {
      Session session = Session.host(local, socket, offer, terminal);
      listening.accept(session.bound().orElseThrow());
      terminal.follow(session);
    } catch (CannotListen failure) {
      offerAnother(socket, failure);
    }
  }

  private void offerAnother(InetSocketAddress socket, CannotListen failure) {
    String trouble = String.valueOf(failure.getMessage());
    int free = failure.freePort().orElseThrow(() -> new Failure(trouble, failure));
    if (!terminal.isAttended()) {
      throw new Failure(trouble + " Add --port " + free + ", or --port 0 for any.", failure);
    }
    terminal.confirm(
        trouble + " Use it?", () -> open(new InetSocketAddress(socket.getAddress(), free)));
  }
}

package quint.cli.internal.lan;

import java.net.InetSocketAddress;
import java.util.List;
import quint.cli.internal.Failure;
import quint.cli.internal.Output;
import quint.net.Adapter;
import quint.net.Address;
import quint.net.CannotListen;
import quint.net.Machine;
import quint.net.Opening;
import quint.net.Session;

/** Opens a host's port from the terminal, and says how to reach it. */
final class Reception {
  private final LanTerminal terminal;
  private final Machine machine;
  private final Opening opening;
  private final Output err;

  Reception(LanTerminal terminal, Machine machine, Opening opening, Output err) {
    this.terminal = terminal;
    this.machine = machine;
    this.opening = opening;
    this.err = err;
  }

  void open(InetSocketAddress socket) {
    try {
      Session session = opening.open(machine, socket, terminal);
      describe(session.bound().orElseThrow());
      terminal.follow(session);
    } catch (CannotListen failure) {
      offerAnother(socket, failure);
    }
  }

  private void describe(InetSocketAddress bound) {
    List<Adapter> adapters = machine.network().adaptersOf(bound.getAddress());
    Address likely = adapters.get(0).at(bound.getPort());
    err.text("Listening on " + likely);
    if (adapters.size() > 1) {
      adapters.forEach(
          adapter -> err.text("  " + adapter.at(bound.getPort()) + " (" + adapter.name() + ")"));
    }
    err.text("Waiting for a guest, who can run: quint join " + likely);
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

package quint.cli.internal.lan;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import quint.cli.internal.Failure;
import quint.cli.internal.play.Terminal;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;

/** Looks for hosts. A person picks one from a list, and anybody else gets the first. */
final class HostList {
  private static final int SECONDS = 15;
  private static final String NOBODY =
      "No host has been heard for "
          + SECONDS
          + " s. If there is one, give the address that it shows: quint join ADDRESS";

  private final LanTerminal lan;
  private final Terminal terminal;
  private final Consumer<Address> join;

  /** Only ever grows, so that a number keeps its meaning while it is being typed. */
  private final List<FoundHost> hosts = new ArrayList<>();

  private Network.Activity browsing = () -> {};
  private CompletableFuture<Integer> question = new CompletableFuture<>();
  private boolean picked;

  HostList(LanTerminal lan, Consumer<Address> join) {
    this.lan = lan;
    this.terminal = lan.terminal();
    this.join = join;
  }

  void search(Network network) {
    lan.notice("Looking for hosts...");
    browsing = network.browse(network.everywhere(), found -> terminal.execute(() -> add(found)));
    CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS, terminal).execute(this::timeIsUp);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
  private void add(List<FoundHost> found) {
    List<FoundHost> fresh =
        found.stream()
            .filter(host -> !host.announcement().expo() && !hosts.contains(host))
            .toList();
    if (picked || fresh.isEmpty()) {
      return;
    }
    hosts.addAll(fresh);
    if (lan.isAttended()) {
      question.cancel(false);
      question =
          terminal.ask("Whose game will you join?", hosts.stream().map(HostList::label).toList());
      question.thenAccept(index -> terminal.execute(() -> pick(hosts.get(index))));
    } else {
      lan.notice("Found " + label(hosts.get(0)));
      pick(hosts.get(0));
    }
  }

  private void pick(FoundHost host) {
    picked = true;
    browsing.stop();
    join.accept(host.address());
  }

  private void timeIsUp() {
    if (hosts.isEmpty() && lan.isAttended()) {
      terminal.notice(NOBODY);
    } else if (hosts.isEmpty()) {
      browsing.stop();
      throw new Failure(NOBODY);
    }
  }

  private static String label(FoundHost host) {
    Announcement announcement = host.announcement();
    String lock = announcement.locked() ? ", needs --password" : "";
    return "%s at %s (%s%s)"
        .formatted(announcement.player(), host.address(), announcement.pack(), lock);
  }
}

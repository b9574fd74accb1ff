package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.Timing;
import quint.saves.internal.Autosaves;

final class ExpoPairingTest extends TwoPeersTestBase {
  private final Network network = Network.loopback();

  private ExpoPairing booth(TestPeer side) {
    return booth(side, Duration.ofHours(1));
  }

  private ExpoPairing booth(TestPeer side, Duration idle) {
    return closing(
        new ExpoPairing(side.with(network).local(), TestPeer.ANY_PORT, TestPeer.abbey(), idle));
  }

  private static void pair(
      ExpoPairing one, TestPeer oneSide, ExpoPairing other, TestPeer otherSide) {
    CompletableFuture<Session> first = one.pair(oneSide);
    otherSide.session = other.pair(otherSide).orTimeout(60, TimeUnit.SECONDS).join();
    oneSide.session = first.orTimeout(60, TimeUnit.SECONDS).join();
  }

  @Test
  void twoBoothsPairAgainAfterEachGame() {
    ExpoPairing one = booth(host);
    ExpoPairing other = booth(guest);
    for (int game = 1; game <= 3; game++) {
      pair(one, host, other, guest);
      assertSameGame(host, guest, game);
      host.session.close();
      host.disconnectReason();
      guest.disconnectReason();
    }
  }

  @Test
  void anAbandonedGameIsSavedWhereContinueDoesNotLook(@TempDir Path home) {
    host.savingIn(home).answering(2);
    guest.answering(2);
    pair(booth(host), host, booth(guest), guest);
    awaitPause(host, guest);
    host.session.close();
    host.disconnectReason();

    assertThat(new Autosaves(home).files()).isEmpty();
    assertThat(new Autosaves(home).ofBooth().files()).hasSize(1);
  }

  @Test
  void aGameInWhichNobodyMovesIsLeft() {
    host.answering(0);
    guest.answering(0);

    pair(booth(host, Duration.ofMillis(1)), host, booth(guest), guest);

    assertThat(host.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.LEFT);
    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.PEER_LEFT);
  }

  @Test
  void restingBoothsPairWhenEitherIsWoken() {
    List<FoundHost> seen = new CopyOnWriteArrayList<>();
    ExpoPairing one = booth(host);
    CompletableFuture<Session> first = one.rest(host);
    CompletableFuture<Session> second = booth(guest).rest(guest);
    network.browse(network.everywhere(), seen::addAll);
    TestPeer.until(() -> seen.size() >= 2);
    assertThat(first).isNotDone();

    one.wake();

    host.session = first.orTimeout(60, TimeUnit.SECONDS).join();
    guest.session = second.orTimeout(60, TimeUnit.SECONDS).join();
    assertSameGame(host, guest, 1);
    assertThat(host.session.bound()).as("the one that was woken joins").isEmpty();
  }

  @Test
  void aBoothThatCouldNotBeJoinedIsTriedAgain() throws IOException {
    ServerSocket other = closing(new ServerSocket(0, 5, TestPeer.ANY_PORT.getAddress()));
    other.setSoTimeout(60_000);
    network.announce(
        new Announcement("-", "Di", "abbey", false, true),
        (InetSocketAddress) other.getLocalSocketAddress());
    Duration never = TestPeer.NEVER;
    host.with(new Timing(Duration.ofMillis(20), never, never, never, never, never, never));

    CompletableFuture<Session> pairing = booth(host).pair(host);

    // Junk ends a try for good, so each further connection is a new one.
    for (int tries = 0; tries < 2; tries++) {
      closing(other.accept()).getOutputStream().write(new byte[] {-1, -1, -1, -1});
    }
    assertThat(pairing).isNotDone();
  }

  @Test
  void deadAnnouncementsAndOrdinaryHostsAreNoObstacle() throws IOException {
    TestPeer ordinary = closing(new TestPeer("Cy")).host(TestPeer.seeded(1));
    network.announce(
        new Announcement("0", "Cy", "abbey", false, false), ordinary.session.bound().orElseThrow());
    TestPeer dead = closing(new TestPeer("Di")).host(TestPeer.seeded(1));
    network.announce(
        new Announcement("00", "Di", "abbey", false, true), dead.session.bound().orElseThrow());
    dead.die();

    pair(booth(host), host, booth(guest), guest);

    assertSameGame(host, guest, 1);
    assertThat(ordinary.rounds).isEmpty();
  }
}

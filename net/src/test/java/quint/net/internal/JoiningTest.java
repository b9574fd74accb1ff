package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.netty.channel.ConnectTimeoutException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.BackgroundTasks;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.MessageJson;
import quint.net.internal.transport.CannotListen;

final class JoiningTest extends TwoPeersTestBase {
  private static final NewGameOffer LOCKED =
      new NewGameOffer(TestPeer.abbey(), Optional.empty(), "sesame", false);

  private void assertFails(TestPeer side, DisconnectReason.Cause cause, String words) {
    assertThat(side.disconnectReason().cause()).isEqualTo(cause);
    assertThat(side.disconnectReason().message()).contains(words);
    assertThat(side.rounds).isEmpty();
  }

  /** A server that gives every connection these bytes, and then hangs up or keeps it open. */
  private Address server(byte[] reply, boolean hangsUp) throws IOException {
    ServerSocket door = closing(new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));
    BackgroundTasks.run(
        () -> {
          while (!door.isClosed()) {
            try (Socket socket = door.accept()) {
              socket.getOutputStream().write(reply);
              if (!hangsUp) {
                socket.getInputStream().readAllBytes();
              }
            } catch (IOException over) {
              // The guest has gone, or the test has.
            }
          }
        });
    return Address.of(door.getInetAddress(), door.getLocalPort());
  }

  @Test
  void nobodyIsListening() throws IOException {
    // A port that is held, so that no other test can start listening on it.
    Socket deaf = closing(new Socket());
    deaf.bind(TestPeer.ANY_PORT);

    guest.join(Address.of(deaf.getLocalAddress(), deaf.getLocalPort()));

    assertFails(guest, DisconnectReason.Cause.REFUSED, "refused");
  }

  @Test
  void nobodyAnswers() {
    DisconnectReason why =
        JoinFailures.unreachable(new Address("attic", 1), new ConnectTimeoutException());

    assertThat(why.cause()).isEqualTo(DisconnectReason.Cause.TIMED_OUT);
    assertThat(why.message()).contains("attic:1 timed out", "firewall");
  }

  @Test
  void theNameIsUnknown() {
    assertFails(
        guest.join(Address.parse("attic")), DisconnectReason.Cause.UNKNOWN_NAME, "\"attic\"");
  }

  @ParameterizedTest
  @CsvSource({"HTTP/1.1 400 Bad Request,false", "'',true", "'',false"})
  void somethingElseIsListening(String reply, boolean hangsUp) throws IOException {
    guest.with(TestPeer.timing(Duration.ofMillis(300), TestPeer.NEVER, TestPeer.NEVER));
    guest.join(server(reply.getBytes(StandardCharsets.UTF_8), hangsUp));

    assertFails(guest, DisconnectReason.Cause.NOT_QUINT, "not a Quint host");
  }

  @Test
  void theHostSpeaksAnotherVersion() throws IOException {
    byte[] reply = Proxy.frame("{\"quint\":2,\"news\":[]}".getBytes(StandardCharsets.UTF_8));

    assertFails(
        guest.join(server(reply, false)), DisconnectReason.Cause.OTHER_VERSION, "version 2");
  }

  @Test
  void aGuestOfAnotherVersionIsToldOurs() throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), host.host(LOCKED).address().port())) {
      socket.getOutputStream().write(Proxy.frame("{\"quint\":2}".getBytes(StandardCharsets.UTF_8)));

      assertThat(MessageJson.read(Proxy.readFrame(socket.getInputStream())))
          .isEqualTo(new Message.Refuse("version", "a message is in protocol version 2, not 1"));
    }
  }

  @Test
  void onlyTheRightPasswordGetsInAndThenTheGameIsFull() throws IOException {
    Address address = host.answering(0).host(LOCKED).address();

    assertFails(
        closing(new TestPeer("Cy")).join(address),
        DisconnectReason.Cause.WRONG_PASSWORD,
        "needs a password");
    assertFails(
        closing(new TestPeer("Cy")).join(address, "Sesame"),
        DisconnectReason.Cause.WRONG_PASSWORD,
        "Wrong");
    awaitPause(host, guest.join(address, "sesame"));
    assertFails(
        closing(new TestPeer("Cy")).join(address, "sesame"), DisconnectReason.Cause.FULL, "full");
    assertThat(host.heard).isEmpty();
  }

  @Test
  void joiningCanBeCancelled() throws IOException {
    guest.join(server(new byte[0], false)).session.close();

    assertFails(guest, DisconnectReason.Cause.LEFT, "left");
  }

  @Test
  void aBusyPortOffersOneThatWorks() throws IOException {
    InetSocketAddress taken = host.host(LOCKED).session.bound().orElseThrow();

    CannotListen busy = catchThrowableOfType(CannotListen.class, () -> guest.host(taken, LOCKED));

    assertThat(busy).hasMessageContaining("Port " + taken.getPort() + " is busy");
    int free = busy.freePort().orElseThrow();
    guest.host(new InetSocketAddress(taken.getAddress(), free), LOCKED);
    assertThat(guest.address().port()).isEqualTo(free);
  }

  @Test
  void aHostOnLoopbackAnnouncesNothing() throws IOException {
    Network network = Network.loopback();
    List<FoundHost> found = new CopyOnWriteArrayList<>();
    network.browse(network.everywhere(), found::addAll);

    guest.join(host.with(network).host(TestPeer.seeded(7)).address());

    assertSameGame(host, guest, 1);
    assertThat(found).isEmpty();
  }
}

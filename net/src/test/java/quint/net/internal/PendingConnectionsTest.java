package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.MessageJson;

final class PendingConnectionsTest extends TwoPeersTestBase {
  private Socket knock() throws IOException {
    Socket socket = closing(new Socket(InetAddress.getLoopbackAddress(), host.address().port()));
    socket.setSoTimeout(60_000);
    return socket;
  }

  /** Returns once the host has closed the connection, and fails if it doesn't. */
  private static void assertDropped(Socket socket, byte[] sent) throws IOException {
    try {
      socket.getOutputStream().write(sent);
      socket.getInputStream().readAllBytes();
    } catch (SocketException reset) {
      // The host closed with bytes unread.
    }
  }

  private static byte[] frame(String json) {
    return Proxy.frame(json.getBytes(StandardCharsets.UTF_8));
  }

  private void assertUndisturbed() {
    host.playOn();
    assertSameGame(host, guest, 1);
    assertThat(host.heard).isEmpty();
    assertThat(guest.heard).isEmpty();
  }

  @Test
  void junkOversizedFramesAndFloodsAreDropped() throws IOException {
    guest.join(host.answering(3).host(TestPeer.seeded(7)).address());
    awaitPause(host, guest);
    String ping = new String(frame("{\"quint\":1,\"type\":\"ping\"}"), StandardCharsets.UTF_8);

    assertDropped(knock(), "GET / HTTP/1.1\r\n\r\n".getBytes(StandardCharsets.UTF_8));
    assertDropped(knock(), new byte[] {0, 0, 0x10, 1});
    assertDropped(knock(), new byte[] {-1, -1, -1, -1});
    assertDropped(knock(), new byte[10_000]);
    assertDropped(knock(), frame("[".repeat(4000)));
    assertDropped(knock(), frame("{\"quint\":1,\"type\":\"hello\",\"name\":null}"));
    assertDropped(knock(), frame("{\"quint\":1,\"type\":\"bye\"}"));
    assertDropped(knock(), ping.repeat(2000).getBytes(StandardCharsets.UTF_8));

    assertUndisturbed();
  }

  @Test
  void aMessageOverTheLimitIsRefusedByNameAndAWaitingHostIsTold() throws IOException {
    host.host(TestPeer.seeded(7));
    Socket socket = knock();

    socket.getOutputStream().write(new byte[] {0, 0, 0x10, 1});

    String fault = "a message of 4097 bytes is over the limit of 4 kB before a peer is accepted";
    assertThat(MessageJson.read(Proxy.readFrame(socket.getInputStream())))
        .isEqualTo(new Message.Refuse("unreadable", fault));
    TestPeer.until(() -> !host.heard.isEmpty());
    assertThat(host.heard).containsExactly("Turned away a connection: " + fault + ".");
  }

  @Test
  void aHostThatAlwaysSendsTooMuchIsGivenUp() throws IOException {
    Proxy.Pump pump =
        (toHost, connection, in, out) -> {
          while (true) {
            byte[] body = Proxy.readFrame(in);
            boolean isPack = MessageJson.read(body) instanceof Message.Pack;
            out.write(isPack ? new byte[] {1, 0, 0, 1} : Proxy.frame(body));
          }
        };

    guest.join(closing(new Proxy(host.host(TestPeer.seeded(7)).address(), pump)).address());

    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.STOPPED);
    assertThat(guest.disconnectReason().message()).contains("over the limit of 16 MB");
  }

  @Test
  void whatALaterReleaseAddsDisturbsNothing() throws IOException {
    Proxy.Pump pump =
        (toHost, connection, in, out) -> {
          out.write(frame("{\"quint\":1,\"type\":\"emote\"}"));
          while (true) {
            String json = new String(Proxy.readFrame(in), StandardCharsets.UTF_8);
            out.write(frame("{\"mood\":[1]," + json.substring(1)));
          }
        };
    Proxy proxy = closing(new Proxy(host.host(TestPeer.seeded(7)).address(), pump));

    guest.join(proxy.address());

    assertUndisturbed();
    assertThat(proxy.connections).hasValue(1);
  }

  @Test
  void aSilentStrangerIsDroppedAndHoldsNoSeat() throws IOException {
    host.with(TestPeer.timing(Duration.ofSeconds(1), TestPeer.NEVER, TestPeer.NEVER));
    host.host(TestPeer.seeded(7));
    Socket silent = knock();

    assertSameGame(host, guest.join(host.address()), 1);
    assertThat(silent.getInputStream().read()).isEqualTo(-1);
  }

  @Test
  void aCrowdOfStrangersLosesItsOldestAndCannotKeepTheGuestOut() throws IOException {
    host.answering(0).host(TestPeer.seeded(7));
    Socket oldest = knock();
    for (int count = 0; count < 70; count++) {
      Socket socket = knock();
      socket
          .getOutputStream()
          .write(Proxy.frame(MessageJson.write(new Message.Hello("Eve", "", "", 0))));
      assertThat(MessageJson.read(Proxy.readFrame(socket.getInputStream())))
          .isInstanceOf(Message.Challenge.class);
    }

    assertThat(oldest.getInputStream().read()).isEqualTo(-1);
    awaitPause(host, guest.join(host.address()));
    assertUndisturbed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood", "junk", "oversized"})
  void anAcceptedPeerThatMisbehavesLosesOnlyItsConnection(String fault) throws IOException {
    byte[] chat = frame("{\"quint\":1,\"type\":\"chat\",\"text\":\"spam\"}");
    host.answering(0).host(TestPeer.seeded(7));
    Proxy.Pump pump =
        (toHost, connection, in, out) -> {
          boolean playing = false;
          while (toHost && connection == 1 && !playing) {
            byte[] body = Proxy.readFrame(in);
            out.write(Proxy.frame(body));
            playing = MessageJson.read(body) instanceof Message.Moves;
          }
          for (int count = 0; toHost && connection == 1 && count < 5000; count++) {
            out.write(
                fault.equals("flood")
                    ? chat
                    : fault.equals("junk") ? frame("}{") : new byte[] {1, 0, 0, 1});
          }
          in.transferTo(out);
        };
    guest.join(closing(new Proxy(host.address(), pump)).address());

    TestPeer.until(() -> host.heard.contains("back"));
    host.playOn();
    assertSameGame(host, guest, 1);
    assertThat(host.heard.size()).isLessThan(1000);
  }
}

package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.net.internal.transport.Timing;

final class ReconnectingTest extends TwoPeersTestBase {
  private static final NewGameOffer OPEN = NewGameOffer.open(TestPeer.abbey());

  @ParameterizedTest
  @ValueSource(strings = {"moves", "end", "rematch"})
  void twoRoundsSurviveACutInPlay(String type) throws IOException {
    twoRoundsSurviveACutAtEveryKindOfMessage(type);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "hello",
        "challenge",
        "proof",
        "welcome",
        "sync",
        "pack",
        "commit",
        "share",
        "reveal",
        "moves",
        "end",
        "rematch"
      })
  void twoRoundsSurviveACutAtEveryKindOfMessage(String type) throws IOException {
    // Each direction loses its first such message in each round.
    Set<String> cuts = ConcurrentHashMap.newKeySet();
    connect(
        OPEN,
        (toHost, message) -> {
          if (Proxy.is(message, type) && cuts.add(toHost + " " + message.path("round"))) {
            throw new EOFException();
          }
          return message;
        });

    assertSameGame(host, guest, 1);
    host.session.rematch();
    guest.session.rematch();
    assertSameGame(host, guest, 2);
    assertThat(cuts).isNotEmpty();
    assertThat(host.rounds).hasSize(2);
    assertThat(guest.rounds).hasSize(2);
  }

  @Test
  void theOpenPromptStaysOpenAcrossACut() throws IOException {
    guest.answering(5);
    Proxy proxy = connect(TestPeer.seeded(7), (toHost, message) -> message);
    awaitPause(host, guest);

    proxy.cut();
    TestPeer.until(() -> guest.heard.contains("back") && host.heard.contains("back"));

    assertThat(guest.asked).hasValue(6);
    guest.playOn();
    assertSameGame(host, guest, 1);
  }

  @Test
  void aReturningGuestReplacesItsHalfOpenConnection() throws IOException {
    guest.answering(5);
    Proxy proxy = connect(TestPeer.seeded(7), (toHost, message) -> message);
    awaitPause(host, guest);

    proxy.cutGuestsEnd();
    guest.playOn();

    assertSameGame(host, guest, 1);
    assertThat(guest.heard).containsExactly("lost", "back");
    assertThat(host.heard).isEmpty();
  }

  @Test
  void theHeartbeatNoticesSilenceAndAnAnswerGivenMeanwhileIsKept() throws IOException {
    AtomicReference<CountDownLatch> partition = new AtomicReference<>(new CountDownLatch(0));
    Timing touchy = TestPeer.timing(TestPeer.NEVER, Duration.ofMillis(700), TestPeer.NEVER);
    host.with(touchy);
    guest.with(touchy).answering(5);
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          partition.get().await();
          return message;
        });
    awaitPause(host, guest);

    partition.set(new CountDownLatch(1));
    TestPeer.until(() -> guest.heard.contains("lost") && host.heard.contains("lost"));
    guest.playOn();
    partition.get().countDown();

    assertSameGame(host, guest, 1);
  }

  @Test
  void aQuietSideSendsPings() throws IOException {
    AtomicInteger pings = new AtomicInteger();
    Duration never = TestPeer.NEVER;
    host.with(new Timing(never, never, Duration.ofMillis(50), never, never, never, never))
        .answering(0);
    connect(
        TestPeer.seeded(7),
        (toHost, message) -> {
          pings.addAndGet(!toHost && Proxy.is(message, "ping") ? 1 : 0);
          return message;
        });

    TestPeer.until(() -> pings.get() >= 3);

    host.playOn();
    assertSameGame(host, guest, 1);
  }

  @Test
  void patienceRunsOut() throws IOException {
    host.with(TestPeer.timing(TestPeer.NEVER, TestPeer.NEVER, Duration.ofMillis(50))).answering(0);
    guest.join(host.host(OPEN).address());
    awaitPause(host, guest);

    guest.die();

    assertThat(host.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.LOST);
  }
}

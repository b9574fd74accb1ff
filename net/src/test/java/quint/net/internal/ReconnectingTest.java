package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.net.internal.transport.Timing;

final class ReconnectingTest extends TwoSides {
  private static final NewGameOffer OPEN = NewGameOffer.open(Side.abbey());

  private static Timing timing(Duration silence, Duration patience) {
    return new Timing(Duration.ofMillis(20), silence, Duration.ofMillis(2), patience);
  }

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
    Proxy proxy = connect(Side.seeded(7), (toHost, message) -> message);
    awaitPause(host, guest);

    proxy.cut();
    Side.until(() -> guest.heard.contains("back") && host.heard.contains("back"));

    assertThat(guest.asked).hasValue(6);
    guest.playOn();
    assertSameGame(host, guest, 1);
  }

  @Test
  void aReturningGuestReplacesItsHalfOpenConnection() throws IOException {
    guest.answering(5);
    Proxy proxy = connect(Side.seeded(7), (toHost, message) -> message);
    awaitPause(host, guest);

    proxy.cutGuestsEnd();
    guest.playOn();

    assertSameGame(host, guest, 1);
    assertThat(guest.heard).containsExactly("lost", "back");
    assertThat(host.heard).isEmpty();
  }

  @Test
  void theHeartbeatNoticesSilenceAndAnAnswerGivenMeanwhileIsKept() throws IOException {
    AtomicBoolean partitioned = new AtomicBoolean();
    Timing touchy = timing(Duration.ofMillis(700), Duration.ofSeconds(60));
    host.with(touchy);
    guest.with(touchy).answering(5);
    connect(Side.seeded(7), (toHost, message) -> partitioned.get() ? null : message);
    awaitPause(host, guest);

    partitioned.set(true);
    Side.until(() -> guest.heard.contains("lost") && host.heard.contains("lost"));
    guest.playOn();
    partitioned.set(false);

    assertSameGame(host, guest, 1);
  }

  @Test
  void aSilentPeerIsNoticedWithinTenSeconds() {
    assertThat(Timing.PATIENT.silence())
        .isLessThan(Duration.ofSeconds(10))
        .isGreaterThan(Timing.PATIENT.heartbeat().multipliedBy(3));
  }

  @Test
  void patienceRunsOut() throws IOException {
    host.with(timing(Duration.ofSeconds(20), Duration.ofMillis(50))).answering(0);
    guest.join(host.host(OPEN).address());
    awaitPause(host, guest);

    guest.die();

    assertThat(host.farewell().cause()).isEqualTo(Farewell.Cause.LOST);
  }
}

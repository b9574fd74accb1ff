package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.engine.Transcript;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.Autosaves;

/**
 * A side dies while one message of the handshake or a deal is on its way, and is started again. A
 * point names that message by its sender, its type and its round.
 */
final class KilledWhileDealingTest extends TwoPeersTestBase {
  private static final List<String> POINTS =
      List.of(
          "guest hello",
          "host challenge",
          "guest proof",
          "host welcome",
          "guest sync 0",
          "host sync 0",
          "host pack",
          "host commit 1",
          "guest share 1",
          "host reveal 1",
          "host chosen 1",
          "host sync 1",
          "guest sync 1",
          "host moves 1",
          "guest moves 1",
          "host rematch 1",
          "guest rematch 1",
          "host commit 2",
          "guest share 2",
          "host reveal 2",
          "host sync 2",
          "guest sync 2",
          "host moves 2",
          "guest moves 2");

  @TempDir Path home;

  private final CountDownLatch restarted = new CountDownLatch(1);

  /** The last message of each point before the kill. */
  private final Map<String, ObjectNode> sent = new ConcurrentHashMap<>();

  private NewGameOffer offer = new NewGameOffer(TestPeer.abbey(), Optional.empty(), "", true);
  private Proxy proxy;

  static Stream<Arguments> points() {
    return POINTS.stream()
        .flatMap(point -> Stream.of("host", "guest").map(victim -> Arguments.of(victim, point)));
  }

  @Tag("slow")
  @ParameterizedTest(name = "the {0} at {1}")
  @MethodSource("points")
  void aKillAtAnyPointEndsInAGame(String victim, String point) throws IOException {
    if (point.contains("chosen")) {
      offer = new NewGameOffer(offer.pack(), TestPeer.seeded(7).chosen(), "", true);
    }
    boolean rematch = point.contains("rematch") || point.endsWith("2");
    start(point);
    if (rematch) {
      resign(host, guest, 1);
      host.session.rematch();
      guest.session.rematch();
    }
    TestPeer.until(() -> sent.containsKey(point));

    TestPeer ann = victim.equals("host") ? restartHost() : host;
    TestPeer bob = victim.equals("guest") ? killGuest().join(proxy.address()) : guest;
    int round = rematch ? 2 : 1;
    if (rematch) {
      agreeToRematch(ann, bob);
    }

    Transcript game = resign(ann, bob, round);
    ObjectNode reveal = sent.get("host reveal " + round);
    if (reveal != null) {
      String share = sent.get("guest share " + round).get("share").asText();
      assertThat(game.seed()).isEqualTo(SessionKeys.seed(reveal.get("secret").asText(), share));
    }
    ann.die();
    assertThat(SavedRound.unfinished(new Autosaves(home.resolve("Ann")))).isEmpty();
  }

  @ParameterizedTest(name = "the {0} at {1}")
  @CsvSource({
    "guest,host reveal 1", "host,host reveal 1", "host,guest moves 1",
    "guest,host reveal 2", "host,host reveal 2", "host,guest share 2"
  })
  void aKillAroundTheRevealEndsInAGame(String victim, String point) throws IOException {
    aKillAtAnyPointEndsInAGame(victim, point);
  }

  @Test
  void anUnconfirmedSeatNeedsTheNameAndThePasswordAndThenItsNewToken() throws IOException {
    offer = new NewGameOffer(offer.pack(), Optional.empty(), "sesame", true);
    start("host reveal 1");
    TestPeer.until(() -> sent.containsKey("host reveal 1"));
    assertRefused(host, "Bob", "sesame", DisconnectReason.Cause.FULL);

    TestPeer bob = killGuest();
    TestPeer.until(() -> !host.heard.isEmpty());
    assertThat(host.heard)
        .containsExactly("The connection to Bob is lost. Waiting for it to come back.");
    assertRefused(host, "Cy", "sesame", DisconnectReason.Cause.FULL);
    assertRefused(host, "Bob", "guess", DisconnectReason.Cause.WRONG_PASSWORD);

    awaitRound(host, bob.join(host.address(), "sesame"), 1);
    assertThat(bob.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.CHOSEN);
    bob.die();
    TestPeer.until(() -> host.heard.contains("lost"));
    assertRefused(host, "Bob", "sesame", DisconnectReason.Cause.FULL);

    host.die();
    TestPeer ann = side("Ann").host(offer);
    awaitRound(ann, side("Bob").join(ann.address(), "sesame"), 1);
    assertThat(ann.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.RESUMED);
  }

  @Test
  void aGuestWithNoSaveGetsItsSeatFromAHostThatContinuesItsSave() throws IOException {
    TestPeer ann = killBothAndContinueTheHostsSave();
    assertRefused(ann, "Cy", "", DisconnectReason.Cause.FULL);
    TestPeer bob = side("Bob").join(ann.address());
    awaitRound(ann, bob, 1);
    String secret = sent.get("host reveal 1").get("secret").asText();
    String share = sent.get("guest share 1").get("share").asText();

    // The game is now under way, though nobody has moved, so the name is no longer enough.
    bob.die();
    ann.die();
    TestPeer annAgain = continueTheHostsSave();
    assertRefused(annAgain, "Bob", "", DisconnectReason.Cause.STOPPED);
    Transcript game = resign(annAgain, side("Bob").join(annAgain.address()), 1);
    assertThat(game.seed()).isEqualTo(SessionKeys.seed(secret, share));
  }

  @Test
  void bothAreToldWhatToDoIfThatGameHadAPassword() throws IOException {
    offer = new NewGameOffer(offer.pack(), Optional.empty(), "sesame", true);
    TestPeer ann = killBothAndContinueTheHostsSave();

    assertThat(side("Bob").join(ann.address(), "sesame").disconnectReason().message())
        .isEqualTo(
            "The host turned you away: it is continuing a game of which you have no save."
                + " Ask the host to start a new game.");
    assertThat(ann.heard)
        .containsExactly(
            "Bob tried to join, but has no save of this game and can't go on with it."
                + " Leave it, and host a new game.");

    ann.die();
    TestPeer annAgain = side("Ann").host(offer);
    resign(annAgain, side("Bob").join(annAgain.address(), "sesame"), 1);
  }

  @Test
  void aGuestIsToldWhenTheHostDealsAgainAfterSeeingItsShare() throws IOException {
    start("guest share 1");
    TestPeer.until(() -> sent.containsKey("guest share 1"));
    awaitRound(restartHost(), guest, 1);
    assertThat(guest.heard).containsExactly("The deal with Ann broke off, and begins again.");
  }

  @Test
  void aGuestWaitsForAHostThatDiedBeforeItsFirstWord() throws IOException {
    guest.with(TestPeer.timing(TestPeer.NEVER, TestPeer.NEVER, Duration.ofMillis(50)));
    ServerSocket door = closing(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
    guest.join(Address.of(door.getInetAddress(), door.getLocalPort()));
    try (Socket socket = door.accept()) {
      Proxy.readFrame(socket.getInputStream());
      door.close();
    }
    assertThat(guest.disconnectReason().message())
        .startsWith("The connection to the other side did not come back");
  }

  /** Holds the point's message and all behind it until the restart, and then loses them. */
  private void start(String point) throws IOException {
    host.savingIn(home.resolve("Ann")).answering(0).host(offer);
    proxy =
        closing(
            Proxy.editing(
                host.address(),
                (toHost, message) -> {
                  String round = message.path("round").asText();
                  String type = message.path("type").asText();
                  String here = ((toHost ? "guest " : "host ") + type + " " + round).strip();
                  if (restarted.getCount() == 0) {
                    return message;
                  } else if (type.equals("hello") && sent.containsKey(point)) {
                    restarted.await();
                    return message;
                  }
                  sent.put(here, message);
                  if (here.equals(point)) {
                    restarted.await();
                    throw new EOFException();
                  }
                  return message;
                }));
    guest.savingIn(home.resolve("Bob")).answering(0).join(proxy.address(), offer.password());
  }

  private TestPeer side(String name) {
    return closing(new TestPeer(name)).savingIn(home.resolve(name)).answering(0);
  }

  private TestPeer killBothAndContinueTheHostsSave() throws IOException {
    start("host reveal 1");
    TestPeer.until(() -> sent.containsKey("host reveal 1"));
    host.die();
    killGuest();
    return continueTheHostsSave();
  }

  private TestPeer continueTheHostsSave() throws IOException {
    return side("Ann")
        .host(SavedRound.unfinished(new Autosaves(home.resolve("Ann"))).orElseThrow());
  }

  private TestPeer restartHost() throws IOException {
    TestPeer next = side("Ann").host(offer);
    proxy.redirect(next.address());
    host.die();
    restarted.countDown();
    return next;
  }

  /** Gives the guest's successor, which has yet to join. */
  private TestPeer killGuest() {
    guest.die();
    proxy.cut();
    restarted.countDown();
    return side("Bob");
  }

  /** A restarted side is back at the end of the first round, unless the second had been dealt. */
  private void agreeToRematch(TestPeer ann, TestPeer bob) {
    TestPeer fresh = ann.equals(host) ? bob : ann;
    TestPeer.until(() -> !fresh.rounds.isEmpty() || fresh.session.ended().isDone());
    if (isIn(fresh, 1)) {
      fresh.session.rematch();
    }
  }

  private void assertRefused(
      TestPeer by, String name, String password, DisconnectReason.Cause cause) {
    TestPeer stranger = closing(new TestPeer(name)).join(by.address(), password);
    assertThat(stranger.disconnectReason().cause()).isEqualTo(cause);
  }

  private static boolean isIn(TestPeer side, int round) {
    assertThat(side.session.ended().getNow(null)).as("the reason for ending").isNull();
    return side.rounds.stream().anyMatch(begun -> begun.number() == round);
  }

  private static void awaitRound(TestPeer ann, TestPeer bob, int round) {
    TestPeer.until(() -> Stream.of(ann, bob).filter(side -> isIn(side, round)).count() == 2);
  }

  /** Ends a round once both sides are in it, and gives the game that they agree on. */
  private static Transcript resign(TestPeer ann, TestPeer bob, int round) {
    awaitRound(ann, bob, round);
    ann.session.resign();
    Transcript game = ann.finished(ann.rounds.size());
    assertThat(bob.finished(bob.rounds.size()).events()).isEqualTo(game.events());
    return game;
  }
}

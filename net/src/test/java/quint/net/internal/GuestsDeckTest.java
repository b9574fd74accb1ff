package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;

final class GuestsDeckTest extends TwoPeersTestBase {
  private static final Pack PACK = TestPeer.PACKS.load("../examples/tug");
  private static final Deck HOSTS = PACK.decks().get(0);
  private static final Deck OWN = new Deck("Own", "", Map.of("ox", 3, "mule", 3, "farmhand", 2));

  private static List<Deck> decks(TestPeer peer, int round) {
    return peer.rounds.get(round - 1).pack().setup().decks();
  }

  @Test
  void theDealWaitsForTheGuestsDeckAndARematchTakesItToTheOtherSeat() throws IOException {
    CompletableFuture<Deck> picked = new CompletableFuture<>();
    guest.picker = pack -> picked;
    guest.join(host.host(NewGameOffer.open(PACK)).address());
    TestPeer.until(() -> picked.getNumberOfDependents() > 0);
    guest.session.say("hm");
    TestPeer.until(() -> host.heard.contains("Bob: hm"));
    assertThat(host.rounds).isEmpty();

    picked.complete(OWN);
    assertThat(assertSameGame(host, guest, 1).start().row(Pile.of(PlayerId.PLAYER2, Zone.DECK)))
        .extracting(Card::id)
        .containsOnly("ox", "mule", "farmhand");
    host.session.rematch();
    guest.session.rematch();
    assertSameGame(host, guest, 2);
    assertThat(decks(host, 1)).containsExactly(HOSTS, OWN);
    assertThat(decks(guest, 2)).containsExactly(OWN, HOSTS).isEqualTo(decks(host, 2));
  }

  @Test
  void theGuestPicksEvenIfTheHostHasFixedTheSeed() throws IOException {
    guest.picker = pack -> CompletableFuture.completedFuture(OWN);
    guest.join(
        host.host(
                new NewGameOffer(PACK, Optional.of(Transcript.newGame(PACK.rules(), 7)), "", false))
            .address());
    assertThat(assertSameGame(host, guest, 1).seed()).isEqualTo(7);
    assertThat(decks(host, 1)).containsExactly(HOSTS, OWN);
  }

  @Test
  void aLoadedGameKeepsItsDecks() throws IOException {
    guest.picker = pack -> CompletableFuture.completedFuture(OWN);
    guest.join(
        host.host(
                new NewGameOffer(
                    PACK, Optional.of(Transcript.newGame(PACK.rules(), 7).settled()), "", false))
            .address());
    assertSameGame(host, guest, 1);
    assertThat(decks(guest, 1)).isEqualTo(PACK.setup().decks());
  }

  @Test
  void theHostRefusesAnIllegalDeckAndWaitsForAnotherGuest() throws IOException {
    connect(
        NewGameOffer.open(PACK),
        (toHost, message) -> {
          if (toHost && message.has("decks")) {
            ((ObjectNode) message.at("/decks/0/cards")).put("giant", 5);
          }
          return message;
        });
    assertThat(guest.disconnectReason().message())
        .contains("it has 5 copies of Giant, and may have at most 1");
    assertSameGame(host, closing(new TestPeer("Cy")).join(host.address()), 1);
  }

  @Test
  void aGuestWhoseDeckIsIllegalIsToldWhy() throws IOException {
    guest.picker = pack -> CompletableFuture.completedFuture(OWN.with("ox", 1));
    guest.join(host.host(NewGameOffer.open(PACK)).address());
    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.BAD_DECK);
    assertThat(guest.disconnectReason().message()).contains("it has 6 cards and needs 8: add 2");
  }

  @Test
  void theQuestionIsWithdrawnWhenTheHostLeaves() throws IOException {
    CompletableFuture<Deck> picked = new CompletableFuture<>();
    guest.picker = pack -> picked;
    guest.join(host.host(NewGameOffer.open(PACK)).address());
    TestPeer.until(() -> picked.getNumberOfDependents() > 0);
    host.session.close();
    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.PEER_LEFT);
    assertThat(picked).isCancelled();
  }

  @Test
  void aGameGoesOnFromBothSavesWithTheGuestsDeck(@TempDir Path home) throws IOException {
    NewGameOffer offer = new NewGameOffer(PACK, Optional.empty(), "", true);
    guest.picker = pack -> CompletableFuture.completedFuture(OWN);
    host.savingIn(home.resolve("host")).answering(1).host(offer);
    guest.savingIn(home.resolve("guest")).answering(1).join(host.address());
    awaitPause(host, guest);
    host.die();
    guest.die();

    TestPeer newHost = closing(new TestPeer("Ann")).savingIn(home.resolve("host")).host(offer);
    TestPeer newGuest =
        closing(new TestPeer("Bob")).savingIn(home.resolve("guest")).join(newHost.address());
    assertSameGame(newGuest, newHost, 1);
    assertThat(newHost.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.RESUMED);
    assertThat(decks(newGuest, 1)).containsExactly(HOSTS, OWN);
  }
}

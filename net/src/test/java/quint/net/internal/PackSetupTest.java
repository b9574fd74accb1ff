package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Transcript;

/** Packs of format 2, whose players and options travel with them. */
final class PackSetupTest extends TwoPeersTestBase {
  private static final Pack GIN =
      TestPeer.PACKS.load("gin-rummy").with(new GameSetup(0, Map.of("target", "1")));
  private static final Pack EIGHTS = NewGameOffer.forTwo(TestPeer.PACKS.load("crazy-eights"));

  @Test
  void theGuestPlaysWithTheHostsOptions() throws IOException {
    guest.join(host.answering(10).host(NewGameOffer.open(GIN)).address());
    resignAtPause(host, guest);

    assertSameGame(host, guest, 1);
    assertThat(guest.rounds.get(0).pack().setup()).isEqualTo(GIN.setup());
  }

  @Test
  void secretChoicesArePlayedAndSoIsARematch() throws IOException {
    guest.join(
        host.host(NewGameOffer.open(TestPeer.PACKS.load("../examples/goofspiel"))).address());
    assertThat(assertSameGame(host, guest, 1).table().result().scores()).hasSize(2);

    host.session.rematch();
    guest.session.rematch();
    assertThat(assertSameGame(host, guest, 2).rules().revision()).isEqualTo(2);
  }

  @Test
  void aDuelIsPlayedWithItsResponses() throws IOException {
    Pack duel = TestPeer.PACKS.load("../effects/src/test/resources/duel.yaml");
    guest.join(
        host.host(
                new NewGameOffer(duel, Optional.of(Transcript.newGame(duel.rules(), 1)), "", false))
            .address());
    Transcript game = assertSameGame(host, guest, 1);
    assertThat(game.events())
        .anyMatch(
            event ->
                event instanceof Event.ChangeValue change
                    && change.number() != null
                    && change.told());
    assertThat(game.decisions())
        .as("a card played in the other's turn")
        .anyMatch(
            decision ->
                decision.chooser().ordinal() == decision.turn() % 2
                    && ((Event.Choose) game.events().get(decision.at())).answer()
                        instanceof Answer.Pick);
  }

  @Test
  void aGameGoesOnFromBothSaves(@TempDir Path home) throws IOException {
    NewGameOffer offer = new NewGameOffer(EIGHTS, Optional.empty(), "", true);
    host.savingIn(home.resolve("host")).answering(2).host(offer);
    guest.savingIn(home.resolve("guest")).answering(2).join(host.address());
    awaitPause(host, guest);
    host.die();
    guest.die();

    TestPeer newHost = closing(new TestPeer("Ann")).savingIn(home.resolve("host")).host(offer);
    TestPeer newGuest =
        closing(new TestPeer("Bob")).savingIn(home.resolve("guest")).join(newHost.address());

    assertSameGame(newGuest, newHost, 1);
    assertThat(newHost.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.RESUMED);
  }

  @Test
  void aGuestOfTheFirstReleaseIsToldToUpdateAndTheHostWaitsForAnother() throws IOException {
    connect(NewGameOffer.open(EIGHTS), (toHost, message) -> message.without("revision"));

    assertThat(guest.disconnectReason().message()).contains("needs a newer Quint");
    assertSameGame(host, closing(new TestPeer("Cy")).join(host.address()), 1);
  }

  @Test
  void aGuestDeclinesATableThatIsNotForTwo() throws IOException {
    connect(
        NewGameOffer.open(EIGHTS),
        (toHost, message) -> message.has("players") ? message.put("players", 3) : message);

    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.BAD_PACK);
    assertThat(guest.disconnectReason().message()).contains("for two players");
  }
}

package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.saves.internal.Autosaves;

/** A side dies in the middle of a game, and a new one starts from its autosave. */
final class RestartingTest extends TwoPeersTestBase {
  private static final NewGameOffer RESUMING =
      new NewGameOffer(TestPeer.abbey(), Optional.empty(), "", true);

  /** Both sides use one folder, as two copies on one machine do. */
  @TempDir Path home;

  private Proxy proxy;
  private List<Event> before;
  private volatile boolean swallowingMoves;

  @BeforeEach
  void playALittle() throws IOException {
    host.savingIn(home).answering(12);
    guest.savingIn(home);
    proxy = connect(TestPeer.seeded(7), (toHost, message) -> swallowingMoves ? null : message);
    awaitPause(host, guest);
    before = host.events();
  }

  private TestPeer newHost(NewGameOffer offer) throws IOException {
    TestPeer restarted = closing(new TestPeer("Ann")).savingIn(home).host(offer);
    proxy.redirect(restarted.address());
    return restarted;
  }

  private TestPeer newGuest() {
    return closing(new TestPeer("Bob")).savingIn(home).join(proxy.address());
  }

  private void assertWentOn(TestPeer one, TestPeer other) {
    assertThat(assertSameGame(one, other, 1).events()).startsWith(before.toArray(Event[]::new));
  }

  private void loseLastLines(PlayerId seat, int count) throws IOException {
    Path file =
        new Autosaves(home)
            .networkGames().stream()
                .filter(game -> game.network().localPlayer() == seat)
                .findFirst()
                .orElseThrow()
                .file();
    List<String> lines = Files.readAllLines(file);
    Files.write(file, lines.subList(0, lines.size() - count));
  }

  @Test
  void aNewHostTakesBackTheGuestWhoIsStillWaiting() throws IOException {
    host.die();

    TestPeer restarted = newHost(NewGameOffer.open(TestPeer.abbey()));

    assertWentOn(restarted, guest);
    assertThat(restarted.rounds.get(0).deal()).isEqualTo(NetworkRound.Deal.RESUMED);
  }

  @Test
  void aNewGuestGetsItsSeatBackAndTheMovesThatItMissed() {
    guest.die();
    host.playOn();

    assertWentOn(host, newGuest());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"0,0", "0,1", "40,0"})
  void otherLossesAreCaughtUpToo(int hostLoses, int guestLoses) throws IOException {
    bothRestartAndTheOneThatIsBehindCatchesUp(hostLoses, guestLoses);
  }

  @ParameterizedTest
  @CsvSource({"1,0", "0,40", "25,25"})
  void bothRestartAndTheOneThatIsBehindCatchesUp(int hostLoses, int guestLoses) throws IOException {
    host.die();
    guest.die();
    loseLastLines(PlayerId.PLAYER1, hostLoses);
    loseLastLines(PlayerId.PLAYER2, guestLoses);
    before = before.subList(0, before.size() - Math.min(hostLoses, guestLoses));

    // Other answers than the first time would show if a lost move were asked for again.
    TestPeer restarted = newHost(RESUMING).answeringBy(99);
    assertWentOn(restarted, newGuest().answeringBy(99));
    TestPeer.until(() -> restarted.agreed.size() == 1);
    restarted.die();
    assertThat(SavedRound.unfinished(new Autosaves(home))).isEmpty();
  }

  @Test
  void aLastMoveThatWasSavedButNeverSentStillArrives() throws IOException {
    swallowingMoves = true;
    host.session.resign();
    TestPeer.until(() -> host.events().size() > before.size());
    host.die();
    guest.die();
    swallowingMoves = false;

    TestPeer restarted = newHost(RESUMING);

    assertThat(assertSameGame(restarted, newGuest(), 1).table().result())
        .isEqualTo(Result.of(Winner.PLAYER2));
  }

  @Test
  void aSaveThatIsNamedKeepsItsSeatForTheSameGuest() throws IOException {
    guest.die();
    host.die();
    TestPeer restarted = closing(new TestPeer("Ann"));
    SavedRound hosts = SavedRound.recent(host.local(), true).get(0);
    restarted.host(hosts);

    assertThat(closing(new TestPeer("Cy")).join(restarted.address()).disconnectReason().cause())
        .isEqualTo(DisconnectReason.Cause.FULL);
    TestPeer returned = closing(new TestPeer("Bob"));
    SavedRound guests = SavedRound.recent(guest.local(), false).get(0);
    returned.session = Session.join(returned.local(), restarted.address(), guests, returned);
    assertWentOn(restarted, returned);
  }

  @Test
  void aHostThatWantsAnotherDealGetsANewGame() throws IOException {
    host.die();
    guest.die();
    Transcript other = Transcript.newGame(TestPeer.abbey().rules(), 8);

    TestPeer restarted = newHost(new NewGameOffer(TestPeer.abbey(), Optional.of(other), "", true));

    assertThat(assertSameGame(restarted, newGuest(), 1).seed()).isEqualTo(8);
  }

  @Test
  void theScoreOfTheEarlierRoundsSurvives() throws IOException {
    host.session.resign();
    host.finished(1);
    guest.finished(1);
    host.session.rematch();
    guest.session.rematch();
    TestPeer.until(() -> host.rounds.size() == 2 && guest.rounds.size() == 2);
    host.die();
    guest.die();
    TestPeer restarted = newHost(RESUMING);
    TestPeer returned = newGuest();
    TestPeer.until(() -> !restarted.rounds.isEmpty() && !returned.rounds.isEmpty());
    assertThat(restarted.rounds.get(0).score()).isEqualTo(new MatchScore(0, 1, 0));
    assertThat(returned.rounds.get(0).score()).isEqualTo(new MatchScore(1, 0, 0));
  }

  @Test
  void aHostWithoutTheSaveSaysSo() throws IOException {
    host.die();

    proxy.redirect(closing(new TestPeer("Ann")).host(RESUMING).address());

    assertThat(guest.disconnectReason().cause()).isEqualTo(DisconnectReason.Cause.UNKNOWN_GAME);
  }
}

package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.saves.internal.Autosaves;

/** A side dies in the middle of a game, and a new one starts from its autosave. */
final class RestartingTest extends TwoSides {
  private static final NewGameOffer RESUMING =
      new NewGameOffer(Side.abbey(), Optional.empty(), "", true);

  /** Both sides use one folder, as two copies on one machine do. */
  @TempDir Path home;

  private Proxy proxy;
  private List<Event> before;
  private volatile boolean swallowingMoves;

  @BeforeEach
  void playALittle() throws IOException {
    host.savingIn(home).answering(12);
    guest.savingIn(home);
    proxy = connect(Side.seeded(7), (toHost, message) -> swallowingMoves ? null : message);
    awaitPause(host, guest);
    before = host.events();
  }

  private Side newHost(NewGameOffer offer) throws IOException {
    Side restarted = closing(new Side("Ann")).savingIn(home).host(offer);
    proxy.redirect(restarted.address());
    return restarted;
  }

  private Side newGuest() {
    return closing(new Side("Bob")).savingIn(home).join(proxy.address());
  }

  private void assertWentOn(Side one, Side other) {
    assertThat(assertSameGame(one, other, 1).events()).startsWith(before.toArray(Event[]::new));
  }

  private void loseLastLines(Player seat, int count) throws IOException {
    Path file =
        new Autosaves(home)
            .networkGames().stream()
                .filter(game -> game.network().local() == seat)
                .findFirst()
                .orElseThrow()
                .file();
    List<String> lines = Files.readAllLines(file);
    Files.write(file, lines.subList(0, lines.size() - count));
  }

  @Test
  void aNewHostTakesBackTheGuestWhoIsStillWaiting() throws IOException {
    host.die();

    Side restarted = newHost(NewGameOffer.open(Side.abbey()));

    assertWentOn(restarted, guest);
    assertThat(restarted.rounds.get(0).deal()).isEqualTo(Round.Deal.RESUMED);
  }

  @Test
  void aNewGuestGetsItsSeatBackAndTheMovesThatItMissed() {
    guest.die();
    host.playOn();

    assertWentOn(host, newGuest());
  }

  @ParameterizedTest
  @CsvSource({"0,0", "1,0", "0,1", "40,0", "0,40", "25,25"})
  void bothRestartAndTheOneThatIsBehindCatchesUp(int hostLoses, int guestLoses) throws IOException {
    host.die();
    guest.die();
    loseLastLines(Player.PLAYER1, hostLoses);
    loseLastLines(Player.PLAYER2, guestLoses);
    before = before.subList(0, before.size() - Math.min(hostLoses, guestLoses));

    // Other answers than the first time would show if a lost move were asked for again.
    Side restarted = newHost(RESUMING).answeringBy(99);
    assertWentOn(restarted, newGuest().answeringBy(99));
    Side.until(() -> restarted.agreed.size() == 1);
    restarted.die();
    assertThat(SavedRound.unfinished(new Autosaves(home))).isEmpty();
  }

  @Test
  void aLastMoveThatWasSavedButNeverSentStillArrives() throws IOException {
    swallowingMoves = true;
    host.session.resign();
    Side.until(() -> host.events().size() > before.size());
    host.die();
    guest.die();
    swallowingMoves = false;

    Side restarted = newHost(RESUMING);

    assertThat(assertSameGame(restarted, newGuest(), 1).table().winner()).isEqualTo(Winner.PLAYER2);
  }

  @Test
  void aSaveThatIsNamedKeepsItsSeatForTheSameGuest() throws IOException {
    guest.die();
    host.die();
    Side restarted = closing(new Side("Ann"));
    SavedRound hosts = SavedRound.recent(host.local(), true).get(0);
    restarted.host(hosts);

    assertThat(closing(new Side("Cy")).join(restarted.address()).farewell().cause())
        .isEqualTo(Farewell.Cause.FULL);
    Side returned = closing(new Side("Bob"));
    SavedRound guests = SavedRound.recent(guest.local(), false).get(0);
    returned.session = Session.join(returned.local(), restarted.address(), guests, returned);
    assertWentOn(restarted, returned);
  }

  @Test
  void aHostThatWantsAnotherDealGetsANewGame() throws IOException {
    host.die();
    guest.die();
    Transcript other = Transcript.newGame(Side.abbey().rules(), 8);

    Side restarted = newHost(new NewGameOffer(Side.abbey(), Optional.of(other), "", true));

    assertThat(assertSameGame(restarted, newGuest(), 1).seed()).isEqualTo(8);
  }

  @Test
  void aHostWithoutTheSaveSaysSo() throws IOException {
    host.die();

    proxy.redirect(closing(new Side("Ann")).host(RESUMING).address());

    assertThat(guest.farewell().cause()).isEqualTo(Farewell.Cause.UNKNOWN_GAME);
  }
}

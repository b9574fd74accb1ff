package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Event;
import quint.engine.Result;
import quint.engine.Winner;

final class ResigningTest extends TwoPeersTestBase {
  private volatile CountDownLatch gate = new CountDownLatch(0);

  private Proxy connectAndPause(int hostAnswers, int guestAnswers) throws IOException {
    host.answering(hostAnswers);
    guest.answering(guestAnswers);
    Proxy proxy =
        connect(
            TestPeer.seeded(7),
            (toHost, message) -> {
              gate.await();
              return message;
            });
    awaitPause(host, guest);
    return proxy;
  }

  private static void resign(TestPeer side) {
    side.session.resign();
    TestPeer.until(() -> side.events().stream().anyMatch(Event.EndGame.class::isInstance));
  }

  private void assertResigned(List<Event> before, Result winner) {
    List<Event> expected = new ArrayList<>(before);
    expected.add(new Event.EndGame(winner, Event.Ending.RESIGNED));
    assertThat(assertSameGame(host, guest, 1).events()).isEqualTo(expected);
  }

  @Test
  void aPlayerMayResignOutOfTurn() throws IOException {
    connectAndPause(4, 100);
    List<Event> before = host.events();

    guest.session.resign();

    assertResigned(before, Result.of(Winner.PLAYER1));
  }

  @Test
  void whenBothResignAtOnceTheHostsResignationStands() throws IOException {
    connectAndPause(4, 100);
    List<Event> before = host.events();

    gate = new CountDownLatch(1);
    resign(host);
    resign(guest);
    gate.countDown();

    assertResigned(before, Result.of(Winner.PLAYER2));
  }

  @ParameterizedTest
  @CsvSource({
    "true,false,false",
    "false,false,false",
    "true,true,false",
    "false,true,false",
    "true,false,true",
    "false,true,true"
  })
  void aResignationOutranksWhatCrossedIt(boolean hostMoves, boolean moverResignsToo, boolean cut)
      throws IOException {
    Proxy proxy = connectAndPause(hostMoves ? 4 : 100, hostMoves ? 100 : 4);
    TestPeer mover = hostMoves ? host : guest;
    List<Event> before = host.events();

    gate = new CountDownLatch(1);
    resign(hostMoves ? guest : host);
    mover.answering(1);
    TestPeer.until(() -> mover.events().size() > before.size());
    if (moverResignsToo) {
      resign(mover);
    }
    if (cut) {
      proxy.cut();
    }
    gate.countDown();

    assertResigned(before, hostMoves ? Result.of(Winner.PLAYER1) : Result.of(Winner.PLAYER2));
  }

  @Test
  void aResignationJustBeforeLeavingCounts() throws IOException {
    connectAndPause(4, 100);

    guest.session.resign();
    guest.session.close();

    assertThat(host.finished(1).table().result()).isEqualTo(Result.of(Winner.PLAYER1));
    assertThat(host.disconnectReason().message()).isEqualTo("Bob has left.");
  }
}

package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import quint.engine.Transcript;

/** A host and a guest, and whatever else a test opens, all closed afterwards. */
abstract class TwoPeersTestBase {
  private final List<AutoCloseable> opened = new ArrayList<>();
  final TestPeer host = closing(new TestPeer("Ann"));
  final TestPeer guest = closing(new TestPeer("Bob"));

  final <T extends AutoCloseable> T closing(T resource) {
    opened.add(resource);
    return resource;
  }

  /** Connects through a proxy that passes each message to an editor. */
  final Proxy connect(NewGameOffer offer, Proxy.Editor editor) throws IOException {
    Proxy proxy = closing(Proxy.editing(host.host(offer).address(), editor));
    guest.join(proxy.address());
    return proxy;
  }

  /** Waits until one side sits on a prompt, and the other has seen all that came before it. */
  static void awaitPause(TestPeer one, TestPeer other) {
    TestPeer.until(
        () -> (one.isThinking() || other.isThinking()) && one.events().equals(other.events()));
  }

  /** Has the host resign once a side has run out of answers, unless the game is over by then. */
  static void resignAtPause(TestPeer host, TestPeer guest) {
    TestPeer.until(() -> host.isThinking() || guest.isThinking() || !host.agreed.isEmpty());
    if (host.agreed.isEmpty()) {
      awaitPause(host, guest);
      host.session.resign();
    }
  }

  static Transcript assertSameGame(TestPeer one, TestPeer other, int round) {
    Transcript game = one.finished(round);
    assertThat(other.finished(round).events()).isEqualTo(game.events());
    assertThat(other.finished(round).seed()).isEqualTo(game.seed());
    assertThat(game.table().result()).isNotNull();
    return game;
  }

  @AfterEach
  final void closeAll() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }
}

package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import quint.engine.Dice;

/** Games through a proxy that splits, delays and cuts both streams at seeded byte offsets. */
final class SoakTest {
  private static final int ROUNDS_A_SESSION = 2;

  @Test
  void aFewGamesEndWithEqualLogs() throws IOException {
    soak(4);
  }

  @Test
  @Tag("slow")
  void fiveHundredGamesEndWithEqualLogs() throws IOException {
    soak(500);
  }

  private static void soak(int games) throws IOException {
    int reconnections = 0;
    for (int seed = 0; seed < games / ROUNDS_A_SESSION; seed++) {
      reconnections += playSession(seed);
    }
    System.out.println(games + " games ended with equal logs, over " + reconnections + " cuts");
    assertThat(reconnections).isGreaterThan(games);
  }

  private static int playSession(long seed) throws IOException {
    try (TestPeer host = new TestPeer("Ann").answeringBy(seed).host(TestPeer.seeded(seed));
        Proxy proxy = new Proxy(host.address(), unreliable(seed));
        TestPeer guest = new TestPeer("Bob").answeringBy(~seed).join(proxy.address())) {
      Dice dice = new Dice(seed);
      for (int round = 1; round <= ROUNDS_A_SESSION; round++) {
        if (dice.below(4) == 0) {
          resignAtFullSpeed(dice, round, host, guest);
        }
        TwoPeersTestBase.assertSameGame(host, guest, round);
        if (round < ROUNDS_A_SESSION) {
          host.session.rematch();
          guest.session.rematch();
        }
      }
      return proxy.connections.get() - 1;
    }
  }

  /** One side or both resign while answers are on their way. */
  private static void resignAtFullSpeed(Dice dice, int round, TestPeer host, TestPeer guest) {
    TestPeer.until(() -> host.rounds.size() == round && guest.rounds.size() == round);
    int who = dice.below(3);
    if (who != 0) {
      host.session.resign();
    }
    if (who != 1) {
      guest.session.resign();
    }
  }

  /** A connection's life is spread over every scale, from inside the handshake to half a game. */
  private static Proxy.Pump unreliable(long seed) {
    return (toHost, connection, in, out) -> {
      Dice dice = new Dice(Dice.key(Dice.key(seed, connection), toHost ? 0 : 1));
      int left = dice.below(1 << (8 + dice.below(12)));
      byte[] piece = new byte[4096];
      while (left > 0) {
        int read = in.read(piece, 0, Math.min(left, 1 + dice.below(1 << dice.below(13))));
        if (read < 0) {
          return;
        }
        if (dice.below(100) == 0) {
          Thread.sleep(1 + dice.below(4));
        }
        out.write(piece, 0, read);
        left -= read;
      }
    };
  }
}

package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.engine.PlayerId;
import quint.net.internal.LocalSide;
import quint.net.internal.NewGameOffer;
import quint.net.internal.Session;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.net.internal.transport.Timing;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.TableSnapshot;
import quint.saves.Position;
import quint.saves.SavedSeat;

/** Two presenters with a real session between them, on the loopback adapter. */
class NetworkGameTest {
  private static final Position TABLE =
      FakeFrontEnd.position(
          "player1: {board: [novice], hand: [gardener, prior]}\nplayer2: {board: [abbot, scribe]}");

  private FakeFrontEnd ann;
  private FakeFrontEnd bob;

  @BeforeEach
  void connect(@TempDir Path home) throws CannotListen {
    ann = new FakeFrontEnd(home);
    bob = ann.onTheSameThread();
    NetworkGame hosted = new NetworkGame(ann);
    Session host =
        Session.host(
            side("Ann"),
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            new NewGameOffer(TABLE.pack(), Optional.of(TABLE.transcript()), "", false),
            hosted);
    hosted.follow(host, farewell -> ann.warn(farewell.message()));
    NetworkGame joined = new NetworkGame(bob);
    Address address = Address.parse("127.0.0.1:" + host.bound().orElseThrow().getPort());
    joined.follow(
        Session.join(side("Bob"), address, "", joined), farewell -> bob.warn(farewell.message()));
    ann.settle();
    bob.until(view -> view.rewinds() > 0);
  }

  @AfterEach
  void leave() {
    ann.game.close();
    bob.game.close();
  }

  @Test
  void aChoiceIsTakenBackUnseenByThePeerAndTheChatStays() {
    TableSnapshot before = bob.game.view().table();
    ann.choose(0, 0);
    bob.game.handle(new Intent.Say("nice"));
    ann.until(view -> !view.chat().isEmpty());
    assertThat(ann.log()).endsWith("You play Gardener left of Novice", "Bob: nice");

    ann.run(Command.TAKE_BACK);

    assertThat(ann.log()).endsWith("Bob: nice").noneMatch(line -> line.contains("Gardener"));
    assertThat(bob.until(view -> !view.chat().isEmpty()).table()).isEqualTo(before);
  }

  @Test
  void theHiddenCardsOpenOnlyAtTheEndAndARematchSwapsSeats() {
    assertThat(bob.game.view().actions())
        .map(Action::command)
        .doesNotContain(Command.UNDO, Command.HINT);
    assertThat(bob.game.save()).isEmpty();

    assertThat(bob.run(Command.RESIGN).result().sentence())
        .isEqualTo("Ann wins on turn 1, by resignation.");
    assertThat(bob.game.save()).isPresent();
    ann.until(view -> view.result() != null);
    ann.game.handle(new Intent.Run(Command.REMATCH));
    bob.game.handle(new Intent.Run(Command.REMATCH));

    assertThat(bob.until(view -> view.question() != null).viewer()).isEqualTo(PlayerId.PLAYER1);
  }

  @Test
  void rematchesKeepAScoreThoughTheSeatsSwap() {
    assertThat(bob.run(Command.RESIGN).result().payoff().notes())
        .containsExactly("Ann leads you 1–0.");
    assertThat(ann.until(view -> view.result() != null).result().payoff().notes())
        .containsExactly("You lead Bob 1–0.");
    ann.game.handle(new Intent.Run(Command.REMATCH));
    bob.game.handle(new Intent.Run(Command.REMATCH));
    ann.until(view -> view.result() == null && view.rewinds() > 0);
    assertThat(ann.run(Command.RESIGN).result().payoff().notes())
        .containsExactly("You and Bob are level at 1–1.");
  }

  private static LocalSide side(String name) {
    return new LocalSide(
        SavedSeat.human(name),
        FakeFrontEnd.PACKS,
        Optional.empty(),
        Optional.empty(),
        Network.loopback(),
        Timing.PATIENT);
  }
}

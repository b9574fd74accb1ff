package quint.cli.internal.lan;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Failure;
import quint.cli.internal.play.Terminal;
import quint.effects.Pack;
import quint.engine.Match;
import quint.net.internal.ExpoPairing;
import quint.net.internal.Farewell;
import quint.net.internal.Round;
import quint.net.internal.Session;

/**
 * A booth in the terminal. With a person at it, it goes round for ever: the computer playing
 * itself, a game, and back. Otherwise it plays one game.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each callback only queues a task.
final class ExpoTerminal implements Session.Listener {
  private static final String LOOKING = "Looking for the other machine...";
  private static final String INVITATION = "Press Enter to play against the other machine.";

  private final LanTerminal lan;
  private final Terminal terminal;
  private final ExpoPairing booth;
  private final Pack pack;

  // Touched only on the terminal's thread.

  private @Nullable DemoGames demo;
  private CompletableFuture<Integer> key = new CompletableFuture<>();

  ExpoTerminal(LanTerminal lan, ExpoPairing booth, Pack pack) {
    this.lan = lan;
    this.terminal = lan.terminal();
    this.booth = booth;
    this.pack = pack;
  }

  void open() {
    lan.report(LOOKING);
    if (lan.isAttended()) {
      demo = new DemoGames(terminal, pack, LOOKING);
      await(booth.pair(this), paired -> lan.follow(paired, this::rest));
    } else {
      await(booth.pair(lan), lan::follow);
    }
  }

  private void await(CompletableFuture<Session> pairing, Consumer<Session> then) {
    pairing.whenComplete(
        (paired, failure) -> {
          if (failure == null) {

            then.accept(paired);
          } else {
            terminal.fail(new Failure(String.valueOf(failure.getMessage()), failure));
          }
        });
  }

  private void rest(Farewell farewell) {

    terminal.clear();
    terminal.notice(pack.presentation().title() + ". " + pack.presentation().goal());
    demo = new DemoGames(terminal, pack, INVITATION);
    await(booth.rest(this), paired -> lan.follow(paired, this::rest));
    key = terminal.pause(INVITATION);
    key.thenRun(
        () -> {
          lan.report(LOOKING);
          booth.wake();
        });
  }

  @Override
  public Match begin(Round round) {
    terminal.execute(
        () -> {
          key.cancel(false);
          Objects.requireNonNull(demo).stop();
        });
    terminal.clear();
    return lan.begin(round);
  }

  @Override
  public void connection(boolean up) {
    lan.connection(up);
  }

  @Override
  public void said(String name, String text) {
    lan.said(name, text);
  }

  @Override
  public void notice(String sentence) {
    lan.notice(sentence);
  }
}

package quint.cli.internal.lan;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Failure;
import quint.cli.internal.play.Terminal;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Transcript;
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
  private static final Duration RESULT_SHOWN = Duration.ofSeconds(10);

  private final LanTerminal lan;
  private final Terminal terminal;
  private final ExpoPairing booth;
  private final Pack pack;
  private final Duration idle;

  // Touched only on the terminal's thread.
  private @Nullable Session session;
  private @Nullable DemoGames exhibition;
  private CompletableFuture<Integer> key = new CompletableFuture<>();
  private int alarm;

  ExpoTerminal(LanTerminal lan, ExpoPairing booth, Pack pack, Duration idle) {
    this.lan = lan;
    this.terminal = lan.terminal();
    this.booth = booth;
    this.pack = pack;
    this.idle = idle;
  }

  void open() {
    lan.report(LOOKING);
    if (lan.isAttended()) {
      exhibition = new DemoGames(terminal, pack, LOOKING);
      await(booth.pair(this), paired -> lan.follow(paired, this::rest));
    } else {
      await(booth.pair(lan), lan::follow);
    }
  }

  private void await(CompletableFuture<Session> pairing, Consumer<Session> then) {
    pairing.whenComplete(
        (paired, failure) -> {
          if (failure == null) {
            terminal.execute(() -> session = paired);
            then.accept(paired);
          } else {
            terminal.fail(new Failure(String.valueOf(failure.getMessage()), failure));
          }
        });
  }

  private void rest(Farewell farewell) {
    alarm++;
    terminal.clear();
    terminal.notice(pack.presentation().title() + ". " + pack.presentation().goal());
    exhibition = new DemoGames(terminal, pack, INVITATION);
    await(booth.rest(this), paired -> lan.follow(paired, this::rest));
    key = terminal.pause(INVITATION);
    key.thenRun(
        () -> {
          lan.report(LOOKING);
          booth.wake();
        });
  }

  /** Replaces any earlier time for leaving. */
  private void leaveIn(Duration delay) {
    terminal.execute(
        () -> {
          int set = ++alarm;
          CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, terminal)
              .execute(
                  () -> {
                    if (set == alarm && session != null) {
                      session.close();
                    }
                  });
        });
  }

  @Override
  public Match begin(Round round) {
    terminal.execute(
        () -> {
          key.cancel(false);
          Objects.requireNonNull(exhibition).stop();
        });
    terminal.clear();
    Match match = lan.begin(round);
    match.listen(
        new Match.Listener() {
          @Override
          public void waiting(Game game) {
            leaveIn(idle);
          }

          @Override
          public void ended(Transcript game) {
            leaveIn(RESULT_SHOWN);
          }
        });
    return match;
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

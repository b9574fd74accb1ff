package quint.cli.internal.lan;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.cli.internal.Failure;
import quint.cli.internal.Shell;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.net.internal.ExpoPairing;
import quint.net.internal.LocalSide;
import quint.net.internal.Session;
import quint.presenter.internal.DemoGames;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.NetworkGame;
import quint.presenter.internal.view.Command;

/**
 * A booth in the terminal. With a person at it, it goes round for ever: the computer playing
 * itself, a game, and back. Otherwise it plays one game.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each callback only queues a task.
final class ExpoTerminal extends LanTerminal {
  private static final String LOOKING = "Looking for the other machine...";
  private static final String INVITATION = "Press Enter to play against the other machine.";

  private final ExpoPairing booth;
  private final Pack pack;
  private CompletableFuture<Integer> key = new CompletableFuture<>();

  /** A notice that is repeated at each turn of the demo games, which scroll it away. */
  private String sign = "";

  ExpoTerminal(Shell shell, Roster roster, LocalSide local, ExpoPairing booth, Pack pack) {
    super(shell, roster, local);
    this.booth = booth;
    this.pack = pack;
  }

  void start() {
    notice(LOOKING);
    await(booth::pair, LOOKING);
  }

  @Override
  public void open(GamePresenter game) {
    if (isAttended() && game.view().action(Command.CHAT).isPresent()) {
      sign = "";
      key.cancel(false);
      terminal().clear();
    }
    super.open(game);
  }

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {
    if (!isAttended()) {
      super.finish(title, summary, sequels);
    }
  }

  @Override
  public void fail(String title, Throwable cause) {
    if (!isAttended() || !(cause instanceof Refusal || cause instanceof Failure)) {
      super.fail(title, cause);
    }
  }

  @Override
  protected void turnBegins() {
    if (!sign.isEmpty()) {
      terminal().notice(sign);
    }
  }

  private void await(Function<NetworkGame, CompletableFuture<Session>> pairing, String meanwhile) {
    if (isAttended()) {
      sign = meanwhile;
      DemoGames.start(this, pack);
    }
    NetworkGame game = new NetworkGame(this);
    pairing
        .apply(game)
        .whenComplete(
            (paired, failure) -> {
              if (failure != null) {
                terminal().fail(new Failure(String.valueOf(failure.getMessage()), failure));
                return;
              }
              play(game, paired);
              if (isAttended()) {
                paired.ended().thenRun(() -> execute(this::rest));
              }
            });
  }

  private void rest() {
    terminal().clear();
    await(booth::rest, INVITATION);
    key = terminal().pause(INVITATION);
    key.thenRun(
        () -> {
          notice(LOOKING);
          booth.wake();
        });
  }
}

package quint.client.internal.lan;

import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import javax.swing.Timer;
import quint.client.internal.app.App;
import quint.client.internal.ui.Screen;
import quint.effects.Pack;
import quint.net.internal.DisconnectReason;
import quint.net.internal.ExpoPairing;
import quint.net.internal.Session;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.NetworkGame;

/**
 * The booth mode. This screen draws nothing: it lies under the booth's title and its games, and
 * puts the title back whenever it comes to the top.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks only pass a task to Swing's thread.
final class ExpoScreen extends Screen {
  private static final int FAREWELL_MILLIS = 5_000;

  private final App app;
  private final ExpoPairing booth;
  private final Pack pack;

  private final Timer leaving = new Timer(FAREWELL_MILLIS, tick -> backToTitle());
  private CompletableFuture<?> lastSession = CompletableFuture.completedFuture(null);
  private boolean first = true;

  ExpoScreen(App app, ExpoPairing booth, Pack pack) {
    this.app = app;
    this.booth = booth;
    this.pack = pack;

    leaving.setRepeats(false);
  }

  @Override
  public String name() {
    return "Expo";
  }

  @Override
  protected void shown() {
    leaving.stop();
    // Only the first pairing starts without a key, or an empty booth would start games for ever.
    ExpoTitle title = new ExpoTitle(app, pack, first, this::wake);
    NetworkGame game = Lan.inPlaceOf(app, title);

    app.push(title);
    boolean eager = first;
    first = false;
    lastSession.thenRunAsync(() -> pair(game, title, eager), app.workers());
  }

  @Override
  protected void closed() {
    leaving.stop();
    app.workers().execute(booth::close);
  }

  /** Opening a port takes a moment, so this runs off Swing's thread. */
  private void pair(NetworkGame game, ExpoTitle title, boolean eager) {
    CompletableFuture<Session> pairing = eager ? booth.pair(game) : booth.rest(game);
    if (title.isAwake()) {
      booth.wake();
    }
    pairing.whenCompleteAsync(
        (session, failure) -> {
          if (session != null) {
            game.follow(session, farewell -> title.close());
            lastSession = session.ended();
            session
                .ended()
                .thenAcceptAsync(farewell -> leave(game, farewell), EventQueue::invokeLater);
          } else if (failure instanceof CannotListen) {
            app.toTitle();
            app.message("Can't start the expo", String.valueOf(failure.getMessage()));
          }
        },
        EventQueue::invokeLater);
  }

  private void wake() {
    app.workers().execute(booth::wake);
  }

  /** Unless the opponent simply left, the reason stays on screen for a moment. */
  private void leave(NetworkGame game, DisconnectReason farewell) {
    if (!game.hasLeft() && farewell.cause() == DisconnectReason.Cause.LEFT) {
      backToTitle();
    } else if (!game.hasLeft()) {
      leaving.restart();
    }
  }

  private void backToTitle() {
    stage()
        .filter(stage -> stage.screens().stream().noneMatch(ExpoTitle.class::isInstance))
        .ifPresent(stage -> stage.closeDownTo(stage.screens().indexOf(this) + 1));
  }
}

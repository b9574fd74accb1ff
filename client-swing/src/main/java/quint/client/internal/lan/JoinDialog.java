package quint.client.internal.lan;

import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.client.internal.app.App;
import quint.client.internal.decks.DeckPicker;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.TextField;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.net.internal.DisconnectReason;
import quint.net.internal.Session;
import quint.presenter.internal.NetworkGame;

/** Shown while a guest connects. It gives way to the game, or says what went wrong. */
final class JoinDialog extends Dialog {
  private static final int LONGEST_PASSWORD = 100;

  private final App app;
  private final Consumer<String> withPassword;
  private final NetworkGame game;

  /** Starts connecting. {@code withPassword} tries again with one that the player has typed. */
  JoinDialog(
      App app,
      String text,
      Function<Session.Listener, Session> connect,
      Consumer<String> withPassword) {
    super("Joining", text);
    this.app = app;
    this.withPassword = withPassword;
    this.game = Lan.inPlaceOf(app, this).pickingDecks(this::pickDeck);
    button("Cancel", () -> {});
    app.workers()
        .execute(
            () -> {
              try {
                game.follow(connect.apply(game), this::failed);
              } catch (BadInput unreadable) {
                DisconnectReason why =
                    new DisconnectReason(
                        DisconnectReason.Cause.STOPPED, String.valueOf(unreadable.getMessage()));
                EventQueue.invokeLater(() -> failed(why));
              }
            });
  }

  @Override
  protected void closed() {
    game.stopWaiting();
  }

  /** Called on the session's thread. Leaving the picker gives up joining. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callbacks only close screens.
  private CompletableFuture<Deck> pickDeck(Pack pack) {
    CompletableFuture<Deck> wanted = new CompletableFuture<>();
    EventQueue.invokeLater(
        () -> {
          if (stage().isEmpty()) {
            return;
          }
          DeckPicker picker =
              new DeckPicker(
                  app, pack, PlayerId.PLAYER1, "Your deck for " + pack.presentation().title());
          picker
              .picked()
              .whenComplete(
                  (deck, left) -> {
                    if (deck != null) {
                      wanted.complete(deck);
                    } else if (!wanted.isDone()) {
                      EventQueue.invokeLater(this::close);
                    }
                  });
          wanted.whenCompleteAsync((deck, withdrawn) -> picker.close(), EventQueue::invokeLater);
          app.push(picker);
        });
    return wanted;
  }

  private void failed(DisconnectReason why) {
    close();
    app.play(Sfx.REFUSED);
    if (why.cause() != DisconnectReason.Cause.WRONG_PASSWORD) {
      app.message("Can't join", why.message());
      return;
    }
    TextField field = new TextField("Password", LONGEST_PASSWORD).secret();
    app.push(new Dialog("Password", why.message()).input(field, "Join", withPassword));
    field.focus();
  }
}

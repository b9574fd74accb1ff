package quint.client.internal.lan;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Screen;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.net.internal.Farewell;
import quint.net.internal.Round;
import quint.net.internal.Session;

/**
 * A session in the window. It always has one screen, first whichever waits for the other player and
 * then each round's, and it ends when the player closes that. The session calls on its own thread;
 * all the fields belong to Swing's.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks only pass a task to another thread.
final class LanGame implements Session.Listener {

  private final Shell shell;
  private final Consumer<Farewell> neverBegan;
  private final CompletableFuture<Session> session = new CompletableFuture<>();
  private final Chat chat;

  private Screen screen;
  private String opponent = "";
  private String news = "";
  private @Nullable Match match;
  private @Nullable Farewell farewell;
  private boolean abandoned;

  /** {@code neverBegan} is told if the session ends by itself while {@code waiting} still shows. */
  LanGame(Shell shell, Screen waiting, Consumer<Farewell> neverBegan) {
    this.shell = shell;
    this.screen = waiting;
    this.neverBegan = neverBegan;
    this.chat = new Chat(shell, text -> session.thenAccept(peer -> peer.say(text)));
  }

  /** Any thread may call this, even after the screen has closed. */
  void follow(Session followed) {
    session.complete(followed);
    followed.ended().thenAcceptAsync(this::ended, EventQueue::invokeLater);
  }

  /** A screen has left the stage. Unless the next has taken its place, the player has left. */
  void closed(Screen gone) {
    if (gone.equals(screen)) {
      abandoned = true;
      CompletableFuture<Farewell> left = session.thenCompose(Session::leave);
      if (session.isDone()) {
        // Holds back the program's exit, and the search for a game to continue, until it is saved.
        shell.onDisk(left::join);
      }
    }
  }

  boolean isShowing() {
    return !abandoned;
  }

  @Override
  public Match begin(Round round) {
    return CompletableFuture.supplyAsync(() -> show(round), EventQueue::invokeLater).join();
  }

  @Override
  public void connection(boolean up) {
    atTable(
        table -> {
          table.setBanner(
              up ? news : "Connection lost. Waiting for " + opponent + " to come back…");
          table.setDelay(up ? "" : "Reconnecting… The game will go on by itself.");
          table.log(up ? opponent + " is back." : "The connection is lost.");
        });
  }

  @Override
  public void said(String name, String text) {
    atTable(table -> chat.hear(name, text, table));
  }

  @Override
  public void rematchOffered() {
    atTable(
        table -> {
          shell.play(Effect.CHAT);
          announce(table, opponent + " would like a rematch.");
        });
  }

  @Override
  public void notice(String sentence) {
    shell.notice(sentence);
  }

  private Match show(Round round) {
    if (abandoned) {
      return round.match(view -> new CompletableFuture<>());
    }
    opponent = round.opponent();
    news = "";
    GameOptions options =
        new GameOptions()
            .keepingSecrets()
            .savedAs(round::players)
            .menuItem(new Action("Chat", KeyEvent.VK_C, chat::open))
            .endButton(new Action("Rematch", this::rematch))
            .onResign(() -> session.thenAccept(Session::resign))
            .onLeave(this::leave);
    GameScreen table = new GameScreen(shell, round.pack(), options);
    options.onClose(() -> closed(table));
    table.setPlayer(round.local(), "You", Icon.PERSON);
    table.setPlayer(round.local().opponent(), opponent, Icon.NETWORK);
    table.setSidePanel(new Button("Chat (C)", chat::open), Button.HEIGHT);
    Match begun = round.match(table.seat(round.local()));
    table.follow(begun);
    if (round.deal() == Round.Deal.CHOSEN) {
      // The log starts afresh whenever the screen does, and this is news for the whole game.
      table.listen(
          new Match.Listener() {
            @Override
            public void began(Transcript game) {
              table.log(round.introduction());
            }
          });
    }
    match = begun;

    Screen before = screen;
    screen = table;
    shell.stage().replace(before, table);
    shell.play(Effect.TURN);
    shell.notice(round.introduction());
    return begun;
  }

  private void atTable(Consumer<GameScreen> action) {
    EventQueue.invokeLater(
        () -> {
          if (!abandoned && screen instanceof GameScreen table) {
            action.accept(table);
          }
        });
  }

  private void announce(GameScreen table, String text) {
    news = text;
    table.setBanner(text);
  }

  private void rematch() {
    if (farewell != null) {
      shell.notice(farewell.message());
    } else {
      session.thenAccept(Session::rematch);
      announce((GameScreen) screen, "Waiting for " + opponent + " to agree to a rematch…");
    }
  }

  private boolean isOver() {
    return match != null && match.transcript().table().winner() != null;
  }

  private void leave() {
    if (isOver() || farewell != null) {
      screen.close();
    } else {
      shell.push(
          new Dialog(
                  "Leave?",
                  "The game stays saved, and you and "
                      + opponent
                      + " can take it up again with Continue.")
              .button("Play on", () -> {})
              .button("Leave", screen::close));
    }
  }

  private void ended(Farewell last) {
    farewell = last;
    if (abandoned) {
      return;
    }
    if (match == null || !(screen instanceof GameScreen table)) {
      neverBegan.accept(last);
    } else if (isOver() && last.cause() != Farewell.Cause.STOPPED) {
      announce(table, last.message());
    } else {
      table.setBanner("");
      table.offer("", "The game has stopped.", List.of(new Action("Leave", table::close)));
      shell.message("The game has stopped", last.message());
    }
  }
}

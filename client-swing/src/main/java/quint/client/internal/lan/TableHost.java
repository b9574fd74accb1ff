package quint.client.internal.lan;

import java.awt.EventQueue;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.game.GameSlot;
import quint.client.internal.ui.Screen;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.FrontEnd;
import quint.saves.internal.DeckFolder;
import quint.saves.internal.GameFile;
import quint.web.internal.WebTable;
import quint.web.internal.room.HostWindow;
import quint.web.internal.room.RoomPlan;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.Update;

/** The window as the host of a table for browsers: it shows the lobby, and each game over that. */
final class TableHost implements HostWindow {
  private final App app;
  private final GameSlot games;
  private @Nullable LobbyScreen screen;

  private TableHost(App app) {
    this.app = app;
    games = new GameSlot(app, this::showGame);
  }

  /**
   * Opens a table over the top screen, or goes on with the one for this pack or this save that was
   * cut short.
   */
  static void open(App app, Pack pack, @Nullable GameFile saved, String name) {
    Screen over = app.stage().top();
    InetSocketAddress socket =
        new InetSocketAddress(app.network().everywhere(), WebTable.DEFAULT_PORT);
    TableHost host = new TableHost(app);
    // On the disk's thread, this comes after a table that was just closed has let go of its files.
    app.<Runnable>readFromDisk(
        () -> {
          try {
            WebTable table =
                new WebTable(
                    RoomPlan.open(pack, keptDecks(app, pack), saved),
                    new WebTable.Listening(socket, true, app.network(), null, false),
                    app.packs(),
                    host.games,
                    app::notice);
            return () -> host.start(over, table, name);
          } catch (CannotListen | BadInput failure) {
            return () -> app.message("Can't invite", String.valueOf(failure.getMessage()));
          }
        },
        Runnable::run);
  }

  @Override
  public FrontEnd frontEnd() {
    return games;
  }

  @Override
  public void send(List<Packet> packets) {
    packets.forEach(packet -> EventQueue.invokeLater(() -> take(packet.update())));
  }

  private void take(Update update) {
    if (update instanceof Lobby lobby) {
      show(lobby);
    } else if (update instanceof Update.Refused refused && !refused.text().isEmpty()) {
      app.message("That can't be done", English.capital(refused.text()));
    } else if (update instanceof Update.Said said && screen != null && screen.isOnTop()) {
      app.notice(said.line());
    }
  }

  private static List<Deck> keptDecks(App app, Pack pack) {
    return pack.decks().isEmpty()
        ? List.of()
        : new DeckFolder(app.userFolder(), pack)
            .list().stream()
                .filter(saved -> saved.problems().isEmpty())
                .map(DeckFolder.Saved::deck)
                .toList();
  }

  private void start(Screen over, WebTable table, String name) {
    if (over.isOnTop()) {
      screen = new LobbyScreen(app, table, this, table.start(this, name));
      app.push(screen);
    } else {
      table.close();
    }
  }

  private void show(Lobby lobby) {
    Optional.ofNullable(screen).ifPresent(open -> open.show(lobby));
  }

  /** Any dialog over the lobby closes. */
  private void showGame(Screen game) {
    int depth = screen == null ? -1 : app.stage().screens().indexOf(screen);
    if (depth >= 0) {
      app.stage().closeDownTo(depth + 1);
      app.push(game);
    }
  }
}

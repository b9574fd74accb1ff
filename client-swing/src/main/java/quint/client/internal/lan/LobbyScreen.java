package quint.client.internal.lan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.OptionsDialog;
import quint.client.internal.app.PackChooser;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.web.internal.WebTable;
import quint.web.internal.room.HostWindow;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Request;

/**
 * A table for browsers, as its host sees it between games or during one. The table closes with the
 * screen.
 */
final class LobbyScreen extends Page {
  private static final List<Integer> CLOCKS = List.of(0, 15, 30, 60, 120, 300);
  private static final int SEAT_HEIGHT = 15;

  private final App app;
  private final WebTable table;
  private final HostWindow window;
  private final InvitationPanel invitation;
  private final ScrollList<Integer> seats = add(new ScrollList<>("Seat", this::describe));
  private final Menu menu = add(new Menu());
  private final Button start = add(new Button("Deal", () -> send(new Request.Start())).prominent());
  private final Button resume = add(new Button("Back to the game", this::showGame).prominent());
  private final Button reopen = add(new Button("New set-up", this::reopen));
  private final Button copy = add(new Button("Copy link", this::copy));
  private final List<Row> setup = new ArrayList<>();
  private final Row watching;
  private Lobby lobby;
  private Rect room = Rect.EMPTY;

  LobbyScreen(App app, WebTable table, HostWindow window, Lobby first) {
    super(first.title());
    this.app = app;
    this.table = table;
    this.window = window;
    lobby = first;
    invitation = add(new InvitationPanel(first.invitation()));
    seats
        .paintedBy(SEAT_HEIGHT, this::paintSeat)
        .onChoose(seat -> app.push(LobbyChoices.ofSeat(lobby, seat, this::send)));
    setup.add(
        menu.choice(
                "This window",
                List.of(true, false),
                plays -> plays ? "Plays" : "Shared screen",
                () -> lobby.seatOf(lobby.you()) >= 0,
                this::play)
            .help("A shared screen shows only what everybody may see."));
    if (first.playerCounts().size() > 1) {
      setup.add(
          menu.choice(
              "Players",
              first.playerCounts(),
              String::valueOf,
              () -> lobby.seats().size(),
              count -> send(new Request.Players(count))));
    }
    if (!first.options().isEmpty()) {
      setup.add(
          menu.item("Options…", this::openOptions)
              .detail(() -> PackChooser.optionsInForce(table.pack()))
              .help("This game's own settings, and what each does."));
    }
    menu.choice(
            "Turn clock",
            CLOCKS,
            seconds -> seconds == 0 ? "Off" : seconds + " seconds",
            () -> lobby.clock(),
            seconds -> send(new Request.Clock(seconds)))
        .help("When a player's time is up, a computer finishes that turn.");
    watching = menu.item("Watching…", () -> app.push(LobbyChoices.ofSpectators(lobby, this::send)));
    watching.detail(
        () ->
            lobby.spectators().stream().map(Lobby.Person::name).collect(Collectors.joining(", ")));
    show(first);
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(start.isVisible() ? start : resume);
  }

  @Override
  protected String help() {
    if (seats.hasFocus()) {
      return "Choose a seat to give it to a guest or a computer"
          + (lobby.decks().isEmpty() ? "." : ", or to pick its deck.");
    } else if (!super.help().isEmpty()) {
      return super.help();
    }
    return table.adapters().get(0).address().isLoopbackAddress()
        ? "Only this machine can reach this table."
        : "Phones must be on the same Wi-Fi. If a firewall asks about Java, allow it.";
  }

  @Override
  protected void back() {
    Runnable leave =
        () -> {
          table.closeForGood();
          close();
        };
    if (lobby.guests().size() > 1 || lobby.stage() == Lobby.Stage.PLAYING) {
      app.push(
          new Dialog(
                  "Close the table?", "Its guests are sent away. An unfinished game stays saved.")
              .button("Keep it open", () -> {})
              .button("Close it", leave));
    } else {
      leave.run();
    }
  }

  @Override
  protected void closed() {
    table.close();
  }

  @Override
  protected void layout(Rect body) {
    room = body.centered(460, 250);
    Rect left = invitationPanel().inset(Pen.PADDING);
    invitation.place(left.dropBottom(Button.HEIGHT + 5));
    Button.row(List.of(copy), left.takeBottom(Button.HEIGHT));
    Rect right = seatsPanel().inset(Pen.PADDING);
    seats.place(right.takeTop(lobby.seats().size() * SEAT_HEIGHT));
    menu.place(
        right
            .dropTop(seats.box().height() + 9)
            .dropBottom(Button.HEIGHT + 3)
            .takeTop(menu.height()));
    Button.row(
        Stream.of(start, resume, reopen).filter(Widget::isVisible).toList(),
        right.takeBottom(Button.HEIGHT));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(invitationPanel());
    pen.panel(seatsPanel());
    pen.fill(seats.box().moved(0, seats.box().height() + 4).takeTop(1).inset(3, 0), Shade.LIGHT);
  }

  private Rect invitationPanel() {
    return room.takeLeft(room.width() * 2 / 5);
  }

  private Rect seatsPanel() {
    return room.dropLeft(invitationPanel().width() + 6);
  }

  void show(Lobby now) {
    for (Lobby.Person guest : now.guests()) {
      boolean wasHere =
          lobby.guests().stream().anyMatch(before -> before.id() == guest.id() && before.present());
      if (wasHere
          && !guest.present()
          && now.stage() == Lobby.Stage.PLAYING
          && now.seatOf(guest.id()) >= 0) {
        app.notice(
            guest.name() + " is away. In the menu's Lobby, you can give the seat to another.");
      }
    }
    lobby = now;
    boolean setting = now.stage() == Lobby.Stage.LOBBY;
    seats.setItems(IntStream.range(0, now.seats().size()).boxed().toList());
    setup.forEach(row -> row.setVisible(setting));
    watching.setVisible(now.spectators().stream().anyMatch(guest -> !guest.host()));
    start.setVisible(setting);
    resume.setVisible(!setting);
    reopen.setVisible(!setting);
    layout(body());
    app.stage().top().repaint();
  }

  private String describe(int seat) {
    return (seat + 1) + ". " + name(seat) + (details(seat).isEmpty() ? "" : ", " + details(seat));
  }

  private String name(int index) {
    Lobby.Seat seat = lobby.seats().get(index);
    return isFree(seat) ? "Free" : seat.name();
  }

  private boolean isFree(Lobby.Seat seat) {
    return seat.guest() == null
        && seat.open()
        && (lobby.stage() == Lobby.Stage.LOBBY || seat.name().isEmpty());
  }

  private String details(int index) {
    Lobby.Seat seat = lobby.seats().get(index);
    List<String> words = new ArrayList<>();
    lobby
        .guestIn(index)
        .filter(guest -> guest.id() == lobby.you() || !guest.present())
        .ifPresent(guest -> words.add(guest.present() ? "you" : "away"));
    if (isFree(seat)) {
      words.add(seat.computer() == null ? "for a person" : "or a computer");
    }
    lobby.decks().stream()
        .filter(deck -> deck.id().equals(seat.deck()))
        .forEach(deck -> words.add(deck.name()));
    if (lobby.games() > 0) {
      words.add(seat.wins() + " won");
    }
    return String.join(", ", words);
  }

  private void paintSeat(Pen pen, int index, Rect box, Shade ink) {
    Lobby.Seat seat = lobby.seats().get(index);
    Icon icon =
        isFree(seat)
            ? Icon.HOURGLASS
            : seat.guest() == null
                ? Icon.COMPUTER
                : seat.guest() == lobby.you() ? Icon.CROWN : Icon.PERSON;
    Rect words = box.dropLeft(25).dropRight(4);
    int details = Math.min(PixelFont.TEXT.width(details(index)), words.width() * 2 / 3);
    pen.left(PixelFont.TEXT, String.valueOf(index + 1), box.dropLeft(4), ink);
    pen.icon(icon, box.x() + 13, box.y() + 3, ink);
    pen.left(
        isFree(seat) ? PixelFont.TEXT : PixelFont.BOLD,
        name(index),
        words.dropRight(details + 4),
        ink);
    pen.right(PixelFont.TEXT, details(index), words.takeRight(details), ink);
  }

  private void play(boolean plays) {
    int free =
        IntStream.range(0, lobby.seats().size())
            .filter(seat -> isFree(lobby.seats().get(seat)))
            .findFirst()
            .orElse(-1);
    if (plays && free < 0) {
      app.notice("No seat is free. Choose one to take it.");
    }
    send(new Request.Sit(plays ? free : -1));
  }

  private void openOptions() {
    app.push(
        new OptionsDialog(
            app,
            table::pack,
            change ->
                change.options().forEach((name, value) -> send(new Request.Option(name, value)))));
  }

  private void reopen() {
    if (lobby.stage() == Lobby.Stage.PLAYING) {
      app.push(
          new Dialog("End this game?", "Everybody goes back to the lobby. The game stays saved.")
              .button("Play on", () -> {})
              .button("End it", () -> send(new Request.Reopen())));
    } else {
      send(new Request.Reopen());
    }
  }

  private void showGame() {
    table.showInWindow();
  }

  private void copy() {
    app.notice(
        Clipboard.copy(lobby.invitation().url()) ? "Copied." : "The clipboard is not available.");
  }

  private void send(Request request) {
    table.request(window, request);
  }
}

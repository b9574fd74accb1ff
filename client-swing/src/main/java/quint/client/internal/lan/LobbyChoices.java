package quint.client.internal.lan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.art.internal.pixel.PixelFont;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.ScrollList;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Request;

/** What the host can do with one seat or one guest, as a list to choose from. */
final class LobbyChoices extends Dialog {
  private static final int ROW = 13;
  private static final int MOST_ROWS = 12;

  private record Choice(String label, Request request) {}

  private LobbyChoices(String title, String text, List<Choice> choices, Consumer<Request> send) {
    super(title, text);
    ScrollList<Choice> list = new ScrollList<>("Choice", Choice::label);
    list.paintedBy(
        ROW,
        (pen, choice, box, ink) -> pen.left(PixelFont.TEXT, choice.label(), box.inset(4, 0), ink));
    list.onChoose(choice -> closeAndRun(() -> send.accept(choice.request()))).setItems(choices);
    content(list, Math.min(choices.size(), MOST_ROWS) * ROW).button("Cancel", () -> {});
  }

  static LobbyChoices ofSeat(Lobby lobby, int index, Consumer<Request> send) {
    Lobby.Seat seat = lobby.seats().get(index);
    Optional<Lobby.Person> holder = lobby.guestIn(index);
    boolean playing = lobby.stage() == Lobby.Stage.PLAYING;
    boolean setting = lobby.stage() == Lobby.Stage.LOBBY;
    boolean kept = playing && holder.filter(Lobby.Person::present).isPresent();
    List<Choice> choices = new ArrayList<>();
    if (setting) {
      lobby.decks().stream()
          .filter(deck -> !deck.id().equals(seat.deck()))
          .forEach(
              deck ->
                  choices.add(
                      new Choice(
                          "Play the deck " + deck.name(), new Request.Deck(index, deck.id()))));
    }
    for (Lobby.Person guest : lobby.guests()) {
      int now = lobby.seatOf(guest.id());
      if (!kept && now != index && guest.present() && !(playing && now >= 0)) {
        choices.add(
            new Choice(
                guest.id() == lobby.you() ? "Sit here" : "Give it to " + guest.name(),
                new Request.Give(index, guest.id(), "")));
      }
    }
    if (!kept) {
      lobby
          .computers()
          .forEach(
              computer ->
                  choices.add(
                      new Choice(
                          "Give it to a computer: " + computer.name(),
                          new Request.Give(index, 0, computer.id()))));
    }
    if (setting) {
      choices.add(new Choice("Keep it free for a person", new Request.Give(index, 0, "")));
    }
    holder.flatMap(LobbyChoices::removal).ifPresent(choices::add);
    return new LobbyChoices(
        "Seat " + (index + 1),
        kept ? seat.name() + " is here, and keeps the seat until the game is over." : "",
        choices,
        send);
  }

  static LobbyChoices ofSpectators(Lobby lobby, Consumer<Request> send) {
    return new LobbyChoices(
        "Watching",
        "To seat one of them, choose the seat.",
        lobby.spectators().stream().flatMap(guest -> removal(guest).stream()).toList(),
        send);
  }

  private static Optional<Choice> removal(Lobby.Person guest) {
    return guest.host()
        ? Optional.empty()
        : Optional.of(
            new Choice(
                "Remove " + guest.name() + " from the table", new Request.Remove(guest.id())));
  }
}

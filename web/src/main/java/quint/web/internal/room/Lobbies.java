package quint.web.internal.room;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.effects.Pack;
import quint.presenter.internal.Lineup;
import quint.web.internal.wire.Invitation;
import quint.web.internal.wire.Lobby;

/** Describes a table to its guests, and has the pack's look served as the pack is set up. */
final class Lobbies {
  private static final List<Lobby.Named> COMPUTERS =
      Stream.of(Level.values())
          .map(level -> new Lobby.Named(level.id(), Lineup.name(level), level.description()))
          .toList();

  private final Venue venue;
  private final Invitation invitation;
  private final Requests table;
  private final EarlyLearning learning;
  private volatile Pack pack;
  private String look = "";

  Lobbies(Venue venue, Invitation invitation, Requests table, EarlyLearning learning) {
    this.venue = venue;
    this.invitation = invitation;
    this.table = table;
    this.learning = learning;
    pack = table.chairs().pack();
  }

  /** The pack that was last described. Any thread may ask. */
  Pack pack() {
    return pack;
  }

  /** The lobby as it is now, for any guest. */
  Function<Member, Lobby> now() {
    Chairs chairs = table.chairs();
    Games games = table.games();
    Members members = table.members();
    if (look.isEmpty() || !pack.equals(chairs.pack())) {
      pack = chairs.pack();
      look = venue.looks().apply(pack, Door.token(venue.random()));
    }
    List<Lobby.Person> guests =
        members.all().stream()
            .map(
                guest ->
                    new Lobby.Person(
                        guest.id(), guest.name(), guest.host(), members.isPresent(guest.id())))
            .toList();
    List<Lobby.Seat> seats = chairs.describe(games.ready());
    List<Lobby.Named> decks =
        chairs.decks().values().stream()
            .map(deck -> new Lobby.Named(deck.id(), deck.name(), deck.about()))
            .toList();
    boolean open = !games.isLoaded();
    return guest ->
        new Lobby(
            games.stage(),
            guest.id(),
            pack.presentation().title(),
            look,
            invitation,
            guests,
            seats,
            games.finished(),
            table.mayStart(guest),
            games.clock(),
            learning.percent(),
            open ? pack.playerCounts() : List.of(),
            open ? chairs.options() : List.of(),
            open ? decks : List.of(),
            COMPUTERS);
  }
}

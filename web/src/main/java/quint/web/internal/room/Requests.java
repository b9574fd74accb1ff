package quint.web.internal.room;

import quint.engine.Refusal;
import quint.web.internal.wire.ByeReason;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Request;

/**
 * Does what guests ask, if they may. Otherwise it throws a {@link Refusal} that tells them why not.
 */
record Requests(Members members, Chairs chairs, Games games) {
  /** Whether a guest may start a game. With no host there, the players lead themselves. */
  boolean mayStart(Member guest) {
    boolean hosted =
        members.all().stream().anyMatch(member -> member.host() && members.isPresent(member.id()));
    return games.stage() != Lobby.Stage.PLAYING
        && (guest.host()
            || (!hosted
                && isSeated(guest)
                && chairs.all().stream().noneMatch(Chair::waitsForAPerson)));
  }

  void obey(Member guest, Request request) {
    boolean leads = request instanceof Request.Reopen && mayStart(guest);
    require(
        guest.host() || leads || !(request instanceof Request.OfHost),
        "Only the host can do that.");
    if (request instanceof Request.Rename rename) {
      requireLobby();
      members.rename(guest, rename.name());
    } else if (request instanceof Request.Sit sit) {
      sit(guest, sit.seat());
    } else if (request instanceof Request.Deck deck) {
      requireOpenSetup();
      require(
          chairs.get(deck.seat()).guest() == guest.id() || guest.host(), "That is not your seat.");
      chairs.setDeck(deck.seat(), deck.deck());
    } else if (request instanceof Request.Start) {
      require(games.stage() != Lobby.Stage.PLAYING, "");
      require(mayStart(guest), "You can't start the game.");
      games.start();
    } else if (request instanceof Request.Rematch) {
      require(games.stage() == Lobby.Stage.OVER && !games.ready().contains(guest.id()), "");
      require(isSeated(guest), "Only the players can ask for a rematch.");
      games.vote(guest);
    } else if (request instanceof Request.Leave) {
      remove(guest.id(), ByeReason.LEFT);
    } else if (request instanceof Request.Remove remove) {
      require(!member(remove.guest()).host(), "A host can't be removed.");
      remove(remove.guest(), ByeReason.REMOVED);
    } else if (request instanceof Request.Give give) {
      give(give);
    } else if (request instanceof Request.Players players) {
      requireOpenSetup();
      chairs.setPlayers(players.count());
    } else if (request instanceof Request.Option option) {
      requireOpenSetup();
      chairs.setOption(option.name(), option.value());
    } else if (request instanceof Request.Clock clock) {
      int seconds = clock.seconds();
      require(
          seconds == 0 || (seconds >= RoomPlan.SHORTEST_CLOCK && seconds <= RoomPlan.LONGEST_CLOCK),
          "A turn can have from " + RoomPlan.SHORTEST_CLOCK + " seconds to an hour.");
      games.setClock(seconds);
    } else if (request instanceof Request.Reopen) {
      games.stop();
    }
  }

  private void sit(Member guest, int seat) {
    requireLobby();
    if (seat == -1) {
      chairs.vacate(guest.id());
    } else {
      Chair chair = chairs.get(seat);
      require(chair.isFree() || chair.guest() == guest.id(), "That seat is taken.");
      chairs.seat(guest.id(), seat);
    }
  }

  private void remove(int guest, ByeReason reason) {
    int seat = chairs.seatOf(guest);
    chairs.vacate(guest);
    members.remove(guest, reason);
    if (seat >= 0) {
      games.reseat(seat);
    }
  }

  private void give(Request.Give give) {
    Chair chair = chairs.get(give.seat());
    boolean playing = games.stage() == Lobby.Stage.PLAYING;
    require(
        !playing || !members.isPresent(chair.guest()),
        "That player is here, and keeps the seat until the game is over.");
    if (give.guest() != 0) {
      require(!isSeated(member(give.guest())) || !playing, "That guest has a seat already.");
      chairs.seat(give.guest(), give.seat());
    } else if (!give.computer().isEmpty()) {
      chairs.giveToComputer(give.seat(), give.computer());
    } else {
      requireLobby();
      chairs.keepForAPerson(give.seat());
    }
    games.reseat(give.seat());
  }

  private Member member(int id) {
    return members.withId(id).orElseThrow(() -> new Refusal("That guest has left."));
  }

  private boolean isSeated(Member guest) {
    return chairs.seatOf(guest.id()) >= 0;
  }

  private void requireLobby() {
    require(games.stage() == Lobby.Stage.LOBBY, "That can only be done in the lobby.");
  }

  private void requireOpenSetup() {
    requireLobby();
    require(!games.isLoaded(), "A loaded game has its own set-up.");
  }

  static void require(boolean allowed, String otherwise) {
    if (!allowed) {
      throw new Refusal(otherwise);
    }
  }
}

package quint.web.internal.room;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import quint.engine.PlayerId;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.SharedGame;
import quint.presenter.internal.SharedScreen;
import quint.presenter.internal.Timekeeper;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Request;

/**
 * The screens of a table's game: a feed for each person's seat, one for all who watch, and any
 * window of the host's.
 */
final class Screens {
  private static final int WATCHING = -1;

  private final SharedGame game;
  private final Chairs chairs;
  private final Members members;

  /** By seat. The players come first, so that a crowd doesn't delay them. */
  private final Map<Integer, Feed> feeds = new LinkedHashMap<>();

  /** The id is one that no other screens have had. */
  Screens(
      String id,
      SharedGame game,
      Chairs chairs,
      Members members,
      FrontEnd thread,
      Timekeeper time) {
    this.game = game;
    this.chairs = chairs;
    this.members = members;
    for (Member guest : members.all()) {
      int seat = chairs.seatOf(guest.id());
      if (seat != WATCHING && !(members.present().get(guest.id()) instanceof HostWindow)) {
        feeds.put(seat, new Feed(id, game.show(thread, PlayerId.of(seat), null), time));
      }
    }
    feeds.put(WATCHING, new Feed(id, game.show(thread, null, null), time));
  }

  void showIn(HostWindow window, Member host, SharedScreen.Company company) {
    int seat = chairs.seatOf(host.id());
    game.show(window.frontEnd(), seat == WATCHING ? null : PlayerId.of(seat), company);
  }

  /** Returns whether the move was made. */
  boolean handle(Endpoint from, Member guest, Request.Move move) {
    return feedOf(guest.id()).handle(from, move);
  }

  void forget(Endpoint client) {
    feeds.values().forEach(feed -> feed.forget(client));
  }

  /** Brings every page up to date. */
  void send() {
    Map<Feed, Set<Endpoint>> audiences = new HashMap<>();
    members
        .present()
        .forEach(
            (guest, client) -> {
              if (!(client instanceof HostWindow)) {
                audiences
                    .computeIfAbsent(feedOf(guest), first -> new LinkedHashSet<>())
                    .add(client);
              }
            });
    feeds.values().forEach(feed -> feed.send(audiences.getOrDefault(feed, Set.of()), game.clock()));
  }

  /** After a game, a guest may be given a seat that had no screen. */
  private Feed feedOf(int guest) {
    return Objects.requireNonNull(feeds.getOrDefault(chairs.seatOf(guest), feeds.get(WATCHING)));
  }
}

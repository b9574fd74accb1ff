package quint.web.internal.room;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.net.internal.protocol.PlainText;
import quint.presenter.internal.SharedScreen;
import quint.presenter.internal.view.LogLine;
import quint.saves.internal.GameFile;
import quint.web.internal.wire.ByeReason;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Invitation;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.Request;
import quint.web.internal.wire.Update;
import quint.web.internal.wire.WireJson;

/**
 * One table: it lets guests in, passes their requests on, and keeps each of them and the disk up to
 * date. All of it belongs to the table's thread.
 */
public final class Room implements Endpoint.Listener {
  /** For chat and the lobby, which reach everybody, from each guest. */
  static final int REQUESTS_IN_A_WINDOW = 20;

  static final long WINDOW_MILLIS = 5_000;

  private final String fingerprint;
  private final Venue venue;
  private final Door door;
  private final Invitation invitation;
  private final Members members;
  private final Chairs chairs;
  private final Games games;
  private final Requests requests;
  private final ChatLog chat = new ChatLog();
  private final RecordKeeper keeper;
  private final Lobbies lobbies;
  private final EarlyLearning learning;
  private final Runnable resumption;
  private final RecentEvents<Integer> asked;
  private final Set<Endpoint> newcomers = new LinkedHashSet<>();

  private boolean changed = true;
  private boolean closed;

  /**
   * Makes a new table, or else the one of a record. Nothing happens at it until {@link #open}.
   *
   * @param saved the record's game, if it has one that could be opened
   */
  public Room(RoomPlan plan, Venue venue, @Nullable TableRecord record, @Nullable GameFile saved) {
    fingerprint = record == null ? plan.fingerprint() : record.plan();
    this.venue = venue;
    door =
        new Door(record == null ? Door.Codes.random(venue.random()) : record.codes(), venue.time());
    invitation = Invitation.of(venue.address(), door.codes().guest());
    members = new Members(record == null ? List.of() : record.members());
    Pack pack =
        saved != null
            ? saved.pack()
            : record == null ? plan.pack() : plan.pack().with(record.setup());
    chairs = new Chairs(plan, members, pack, record == null ? plan.chairs() : record.chairs());
    games = new Games(plan, venue, chairs, members, WindowCompany::new, () -> changed = true);
    requests = new Requests(members, chairs, games);
    keeper = new RecordKeeper(venue.thread());
    asked = new RecentEvents<>(venue.time(), WINDOW_MILLIS);
    games.setClock(record == null || plan.clock() != 0 ? plan.clock() : record.clock());
    learning = new EarlyLearning(venue.thread(), () -> changed = true);
    lobbies = new Lobbies(venue, invitation, requests, learning);
    resumption =
        () -> Optional.ofNullable(record).ifPresent(earlier -> games.resume(earlier, saved));
    venue.thread().afterEachRound(this::update);
  }

  public Invitation invitation() {
    return invitation;
  }

  /** The link that gives a host's powers. */
  public String hostUrl() {
    return venue.address() + "#" + door.codes().host();
  }

  /** Takes up any game of its record. */
  public void open() {
    resumption.run();
  }

  /** The same, with the host's window let in first. Returns the window's lobby. */
  public Lobby open(HostWindow window, String name) {
    Member host =
        members.put(
            members.all().stream()
                .filter(Member::host)
                .findFirst()
                .orElseGet(() -> enrol(name))
                .asHost());
    welcome(host, window);
    open();
    return lobbies.now().apply(host);
  }

  /** The pack as it is set up. Any thread may ask. */
  public Pack pack() {
    return lobbies.pack();
  }

  /** Opens the game in the host's window again. */
  public void showInWindow() {
    games.showInWindow();
  }

  /**
   * Stops. A game that is on waits for the host to start again, unless the table is closed {@code
   * forGood}.
   */
  public void close(boolean forGood) {
    if (!closed && (forGood || games.stage() != Lobby.Stage.PLAYING)) {
      members.all().forEach(member -> members.remove(member.id(), ByeReason.CLOSED));
      keeper.delete(venue.port());
    }
    closed = true;
    learning.stop();
    games.stop();
  }

  @Override
  public void received(Endpoint client, Request request) {
    try {
      if (closed) {
        return;
      } else if (request instanceof Request.Join join) {
        join(client, join);
      } else {
        members.at(client).ifPresent(guest -> obey(client, guest, request));
      }
    } catch (Refusal | BadInput refused) {
      client.send(
          new Update.Refused(
              WireJson.typeOf(request.getClass()), Objects.toString(refused.getMessage(), "")));
    }
  }

  @Override
  public void caughtUp(Endpoint client) {
    members.at(client).ifPresent(guest -> greet(guest, client));
  }

  @Override
  public void closed(Endpoint client) {
    if (members.disconnect(client)) {
      changed = true;
      games.startIfAgreed();
    }
  }

  private void join(Endpoint client, Request.Join join) {
    Member known = members.withToken(join.token()).orElse(null);
    Door.Key key =
        join.code().isBlank() ? Door.Key.WRONG : door.attempt(join.code(), client.address());
    if (known == null && (key == Door.Key.WRONG || key == Door.Key.TOO_MANY_GUESSES)) {
      client.send(
          (key == Door.Key.WRONG ? ByeReason.WRONG_CODE : ByeReason.TOO_MANY_GUESSES).bye());
    } else if (known == null && !makeRoom()) {
      client.send(ByeReason.FULL.bye());
    } else {
      Member guest = known == null ? enrol(join.name()) : known;
      if (known == null) {
        venue
            .news()
            .accept(
                guest.name() + (chairs.seatOf(guest.id()) < 0 ? " is watching." : " has joined."));
      }
      welcome(key == Door.Key.HOST ? members.put(guest.asHost()) : guest, client);
    }
  }

  /** At a full table, forgets a spectator who has gone. */
  private boolean makeRoom() {
    if (members.all().size() >= Members.MOST) {
      members.all().stream()
          .filter(
              guest ->
                  !guest.host() && !members.isPresent(guest.id()) && chairs.seatOf(guest.id()) < 0)
          .findFirst()
          .ifPresent(gone -> members.remove(gone.id(), ByeReason.FULL));
    }
    return members.all().size() < Members.MOST;
  }

  private Member enrol(String name) {
    Member guest = members.add(name, Door.token(venue.random()));
    if (games.stage() == Lobby.Stage.LOBBY) {
      chairs.offerASeat(guest);
    }

    return guest;
  }

  private void welcome(Member guest, Endpoint client) {
    members.connect(guest, client);
    greet(guest, client);
  }

  private void greet(Member guest, Endpoint client) {
    client.send(new Update.Welcome(guest.token()));
    newcomers.add(client);
    games.screens().ifPresent(screens -> screens.forget(client));
    changed = true;
  }

  private void obey(Endpoint client, Member guest, Request request) {
    if (request instanceof Request.Ping) {
      client.send(new Update.Pong());
    } else if (request instanceof Request.Move move) {
      Requests.require(
          games.screens().filter(screens -> screens.handle(client, guest, move)).isPresent(), "");
    } else if (client instanceof HostWindow || asked.count(guest.id()) < REQUESTS_IN_A_WINDOW) {
      asked.add(guest.id());
      change(guest, request);
    } else {
      throw new Refusal("That was too many at once. Wait a few seconds.");
    }
  }

  private void change(Member guest, Request request) {
    if (request instanceof Request.Say say) {
      say(new Update.Said(guest.name(), PlainText.chat(say.text())));
      return;
    }
    requests.obey(guest, request);

    games.startIfAgreed();
    changed = true;
  }

  private void say(Update.Said said) {
    Requests.require(!said.text().isEmpty(), "");
    chat.add(said);
    List<Packet> packet = List.of(new Packet(said));
    members.present().values().forEach(client -> client.send(packet));
    games.game().ifPresent(game -> game.log(LogLine.Kind.CHAT, said.line()));
  }

  private void update() {
    if (closed) {
      return;
    }
    if (changed) {
      changed = false;
      games.runClock();
      learning.prepareFor(chairs);
      keeper.keep(
          new TableRecord(
              TableRecord.FORMAT,
              fingerprint,
              venue.port(),
              members.window().isPresent(),
              door.codes(),
              members.all(),
              chairs.all(),
              chairs.pack().setup(),
              games.stage(),
              games.finished(),
              games.clock(),
              null),
          games.game());
      Function<Member, Lobby> lobby = lobbies.now();
      members
          .present()
          .forEach((id, client) -> client.send(lobby.apply(members.withId(id).orElseThrow())));
    }
    newcomers.forEach(client -> client.send(new Update.Chat(chat.all())));
    newcomers.clear();
    games.screens().ifPresent(Screens::send);
  }

  /**
   * The window chats and votes through its presenter. At a shared screen, the button starts the
   * rematch.
   */
  private final class WindowCompany implements SharedScreen.Company {
    private final HostWindow window;

    WindowCompany(HostWindow window) {
      this.window = window;
    }

    @Override
    public List<String> chat() {
      return chat.all().stream().map(Update.Said::line).toList();
    }

    @Override
    public String invitation() {
      return "To watch, go to "
          + invitation.shortAddress()
          + " and type "
          + invitation.code()
          + ".";
    }

    @Override
    public void say(String text) {
      venue.thread().execute(() -> received(window, new Request.Say(text)));
    }

    @Override
    public void rematch() {
      venue
          .thread()
          .execute(
              () ->
                  members
                      .at(window)
                      .ifPresent(
                          host ->
                              received(
                                  window,
                                  chairs.seatOf(host.id()) < 0
                                      ? new Request.Start()
                                      : new Request.Rematch())));
    }
  }
}

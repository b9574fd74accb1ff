package quint.web.internal.room;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.SharedGame;
import quint.presenter.internal.SharedScreen;
import quint.presenter.internal.view.LogLine;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;
import quint.web.internal.wire.Lobby;

/**
 * A table's games, one after another: the one that is on, with its screens, and how many have been
 * finished.
 */
final class Games {
  private final RoomPlan plan;
  private final Venue venue;
  private final Chairs chairs;
  private final Members members;
  private final Runnable changed;
  private final Set<Integer> ready = new HashSet<>();
  private Lobby.Stage stage = Lobby.Stage.LOBBY;
  private @Nullable SharedGame game;
  private @Nullable Screens screens;
  private final Function<HostWindow, SharedScreen.Company> company;
  private int finished;
  private int clock;
  private boolean played;

  Games(
      RoomPlan plan,
      Venue venue,
      Chairs chairs,
      Members members,
      Function<HostWindow, SharedScreen.Company> company,
      Runnable changed) {
    this.plan = plan;
    this.venue = venue;
    this.chairs = chairs;
    this.members = members;
    this.company = company;
    this.changed = changed;
  }

  Lobby.Stage stage() {
    return stage;
  }

  int finished() {
    return finished;
  }

  /** The seconds for a turn, or 0. */
  int clock() {
    return clock;
  }

  void setClock(int seconds) {
    clock = seconds;
  }

  /**
   * With no player there, as after a restart, the clock is off, or computers would play the game
   * out.
   */
  void runClock() {
    boolean attended = chairs.all().stream().map(Chair::guest).anyMatch(members::isPresent);
    game().ifPresent(playing -> playing.setClock(attended ? clock : 0));
  }

  /** The guests who have voted for a rematch. */
  Set<Integer> ready() {
    return Collections.unmodifiableSet(ready);
  }

  Optional<SharedGame> game() {
    return Optional.ofNullable(game);
  }

  Optional<Screens> screens() {
    return Optional.ofNullable(screens);
  }

  /** Whether the next game is a loaded one, whose set-up can't be changed. */
  boolean isLoaded() {
    return plan.loaded() != null && finished == 0 && !played;
  }

  /** Starts the first game, one from the lobby, or a rematch. */
  void start() {
    if (stage == Lobby.Stage.OVER) {
      chairs.rotate();
    }
    chairs.fill();
    GameFile file = plan.loaded();
    Long seed = plan.seed();
    LocalGame next =
        file != null && isLoaded()
            ? new LocalGame(chairs.header(), file.transcript()).loadedFrom(file)
            : seed == null
                ? LocalGame.deal(chairs.header())
                : LocalGame.deal(chairs.header(), seed + finished);
    play(next, Lobby.Stage.PLAYING);
  }

  /** Goes on as the record says, with its game if that has been opened. */
  void resume(TableRecord record, @Nullable GameFile saved) {
    finished = record.games();
    if (saved != null) {
      play(
          new LocalGame(
                  saved.header().map(this::seatedAsSaved).orElseGet(chairs::header),
                  saved.transcript())
              .loadedFrom(saved),
          record.stage());
    }
  }

  /** A computer goes on with the seed that it was dealt. */
  private SaveHeader seatedAsSaved(SaveHeader saved) {
    SaveHeader now = chairs.header();
    return new SaveHeader(
        now.pack(),
        Lineup.of(now).players().stream()
            .map(
                player ->
                    now.seat(player).isComputer()
                            && now.seat(player).kind().equals(saved.seat(player).kind())
                        ? saved.seat(player)
                        : now.seat(player))
            .toList(),
        null);
  }

  /** Tells the game that is on that a seat has changed hands. */
  void reseat(int seat) {
    if (game != null && stage == Lobby.Stage.PLAYING) {
      chairs.fill();
      PlayerId player = PlayerId.of(seat);
      game.reseat(player, chairs.header().seat(player));
      showAndStart(game);
      tell(
          Lineup.of(chairs.header()).narrator().name(player)
              + " takes over seat "
              + player.number()
              + ".");
    }
  }

  void vote(Member guest) {
    ready.add(guest.id());
    note(guest.name() + " would like a rematch.");
  }

  /** Starts a rematch if all who are seated and present have voted for one. */
  void startIfAgreed() {
    List<Integer> asked =
        chairs.all().stream().map(Chair::guest).filter(members::isPresent).toList();
    if (stage == Lobby.Stage.OVER && !asked.isEmpty() && ready.containsAll(asked)) {
      start();
    }
  }

  /** Opens the game in the host's window, if there are both. */
  void showInWindow() {
    members
        .window()
        .ifPresent(
            window ->
                screens()
                    .ifPresent(
                        open ->
                            open.showIn(
                                window, members.at(window).orElseThrow(), company.apply(window))));
  }

  /** Goes back to the lobby. An unfinished game stays saved. */
  void stop() {
    game().ifPresent(SharedGame::close);
    game = null;
    screens = null;
    stage = Lobby.Stage.LOBBY;
    ready.clear();
  }

  private void play(LocalGame next, Lobby.Stage at) {
    SharedGame opened =
        new SharedGame(
            next.alsoSavedTo(finished == 0 ? plan.saveTo() : null),
            venue.thread(),
            venue.time(),
            new Ending());
    stop();
    game = opened;
    played = true;
    stage = at;
    showAndStart(opened);
    changed.run();
  }

  private void showAndStart(SharedGame shown) {
    screens =
        new Screens(
            Door.token(venue.random()).substring(0, 12),
            shown,
            chairs,
            members,
            venue.thread(),
            venue.time());
    showInWindow();
    shown.start();
  }

  private void note(String text) {
    game().ifPresent(playing -> playing.log(LogLine.Kind.NOTE, text));
  }

  /** Notes it in the log once the match has begun, and tells the host. */
  private void tell(String text) {
    venue.thread().execute(() -> note(text));
    venue.news().accept(text);
  }

  private final class Ending implements SharedGame.Ending {
    /** A game that had ended before the host was started again has been counted. */
    @Override
    public void finished(Result result) {
      if (stage == Lobby.Stage.PLAYING) {
        finished++;
        chairs.credit(result);
        stage = Lobby.Stage.OVER;
        tell(
            "Games won: "
                + chairs.describe(ready).stream()
                    .map(seat -> seat.name() + " " + seat.wins())
                    .collect(Collectors.joining(", "))
                + ".");
        changed.run();
      }
    }

    /** The cause may name a hidden card, so only the host is told of it. */
    @Override
    public void failed(Throwable failure) {
      venue
          .thread()
          .warn(
              "The game has stopped. The host can give the seat at fault to another, or go back to the lobby.\n"
                  + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }
  }
}

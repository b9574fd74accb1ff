package quint.presenter.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.presenter.internal.view.LogLine;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * A game on this machine at which each person has a screen of their own. Screens come and go, and
 * seats change hands, while it goes on. All of it belongs to the thread of the host's front end,
 * where the match runs too.
 */
public final class SharedGame implements AutoCloseable {
  /**
   * Is told how the game has ended. After a failure, it can go on once a seat has changed hands.
   */
  public interface Ending {
    void finished(Result result);

    void failed(Throwable failure);
  }

  private final FrontEnd host;
  private final Ending ending;

  private final Autosaver saving;
  private final TurnClock clock;
  private final Map<PlayerId, RelaySeat> people = new EnumMap<>(PlayerId.class);
  private final List<SharedScreen> screens = new CopyOnWriteArrayList<>();

  /** Those whose time ran out in {@link #lateTurn}, and for whom a computer finishes it. */
  private final Set<PlayerId> late = EnumSet.noneOf(PlayerId.class);

  private SaveHeader header;
  private Match match;
  private @Nullable Game waiting;
  private int lateTurn;
  private boolean begun;
  private boolean stopped;

  public SharedGame(LocalGame game, FrontEnd host, Timekeeper time, Ending ending) {
    this.host = host;
    this.ending = ending;
    header = game.header();

    saving = new Autosaver(host, () -> game.writers(host));
    clock = new TurnClock(time, host, new Alarm());
    match = newMatch(game.from());
  }

  /**
   * Starts play, at first and after {@link #reseat}. The screens that are open by now see the deal.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The listener hears of every outcome.
  public void start() {
    match.start();
  }

  /**
   * Opens the game in a front end, on that one's thread. Whoever had the seat's screen before no
   * longer plays.
   *
   * @param seat a person's, or null for a screen that shows only what is public
   */
  public GamePresenter show(
      FrontEnd frontEnd, @Nullable PlayerId seat, SharedScreen.@Nullable Company company) {
    SharedScreen screen = new SharedScreen(frontEnd, header, seat, company);
    if (seat != null) {
      StandardCommands.allowResigning(
          screen.game, player -> host.execute(() -> match.resign(player)));
    }
    screen.game.onClose(() -> screens.remove(screen));
    screens.add(screen);
    frontEnd.execute(() -> frontEnd.open(screen.game));
    catchUp(screen);
    if (seat != null && !late.contains(seat)) {
      handToScreen(seat);
    }
    return screen.game;
  }

  /**
   * Gives a seat to a computer or to another person. The names have changed, so every screen must
   * be {@linkplain #show shown} anew, and play started again.
   */
  public void reseat(PlayerId player, SavedSeat next) {
    List<SavedSeat> seated = new ArrayList<>(header.seats());
    seated.set(player.ordinal(), next);
    header = new SaveHeader(header.pack(), seated, null);
    saving.update(header);
    screens.clear();
    late.clear();
    clock.stop();
    waiting = null;
    begun = false;
    stopped = false;
    match.close();
    match = newMatch(match.transcript());
  }

  /** Sets the seconds that a person has for a turn, or no limit with 0. */
  public void setClock(int seconds) {
    if (clock.setSeconds(seconds)) {
      runClock();
    }
  }

  public TurnClock.@Nullable Running clock() {
    return clock.running();
  }

  /** Adds a line to the log of every screen. */
  public void log(LogLine.Kind kind, String text) {
    screens.forEach(screen -> screen.log(kind, text));
  }

  /** The autosave, once it has been begun. Ask in a task of {@link FrontEnd#onDisk}. */
  public Optional<Path> autosave() {
    return saving.autosave();
  }

  /**
   * Stops the game for good, and leaves the screens to their front ends. An unfinished game stays
   * saved.
   */
  @Override
  public void close() {
    clock.stop();
    match.close();
    saving.close();
  }

  private Match newMatch(Transcript from) {
    people.clear();
    List<Seat> seats = new ArrayList<>();
    for (PlayerId player : Lineup.of(header).players()) {
      seats.add(
          header.seat(player).isComputer()
              ? LocalGame.computerSeat(header.seat(player), host.roster())
              : person(player));
    }
    Match made = new Match(from, seats, host);
    made.listen(saving);
    made.listen(new Changes());
    return made;
  }

  private RelaySeat person(PlayerId player) {
    return people.computeIfAbsent(player, first -> new RelaySeat(host));
  }

  private Optional<SharedScreen> screenOf(PlayerId player) {
    return screens.stream().filter(screen -> screen.seat == player).reduce((older, newer) -> newer);
  }

  /** Brings a screen to where the match is, which drops whatever its player had begun. */
  private void catchUp(SharedScreen screen) {
    if (begun) {
      screen.listener.began(match.transcript());
      Optional.ofNullable(waiting).ifPresent(screen.listener::waiting);
    }
    if (stopped) {
      screen.showStopped();
    }
  }

  private void handToScreen(PlayerId player) {
    person(player)
        .handTo(screenOf(player).map(screen -> screen.game.mirror.seat()).orElse(RelaySeat.EMPTY));
  }

  private void runClock() {
    Game game = waiting;
    if (game != null
        && header.seat(game.askedPlayer()).isHuman()
        && !late.contains(game.askedPlayer())) {
      clock.start(game.askedPlayer(), game.turn());
    } else {
      clock.stop();
    }
  }

  private final class Alarm implements TurnClock.Alarm {
    @Override
    public void nearlyUp(PlayerId player, long seconds) {
      screenOf(player)
          .map(screen -> screen.frontEnd)
          .ifPresent(there -> there.execute(() -> there.notice(seconds + " seconds left")));
    }

    @Override
    public void up(PlayerId player) {
      clock.stop();
      late.add(player);
      lateTurn = Objects.requireNonNull(waiting).turn();
      screenOf(player).ifPresent(SharedGame.this::catchUp);
      log(
          LogLine.Kind.NOTE,
          Lineup.of(header).narrator().name(player)
              + " is out of time, so a computer finishes the turn.");
      Seat standIn = LocalGame.computerSeat(LocalGame.computer(Level.CLASSIC), host.roster());
      standIn.resume(match.transcript().earlierThisTurn(player));
      person(player).handTo(standIn);
    }
  }

  private final class Changes implements Match.Listener {
    @Override
    public void began(Transcript transcript) {
      begun = true;
      screens.forEach(screen -> screen.listener.began(transcript));
    }

    @Override
    public void happened(Table before, List<Event> events) {
      screens.forEach(screen -> screen.listener.happened(before, events));
    }

    @Override
    public void waiting(Game game) {
      waiting = game.copy();
      if (game.turn() != lateTurn) {
        late.forEach(SharedGame.this::handToScreen);
        late.clear();
      }
      runClock();
      screens.forEach(screen -> screen.listener.waiting(game));
    }

    @Override
    public void ended(Transcript transcript) {
      waiting = null;
      clock.stop();
      ending.finished(Objects.requireNonNull(transcript.table().result()));
    }

    @Override
    public void failed(Throwable failure) {
      waiting = null;
      clock.stop();
      stopped = true;
      screens.forEach(screen -> screen.listener.failed(failure));
      screens.forEach(SharedScreen::showStopped);
      ending.failed(failure);
    }
  }
}

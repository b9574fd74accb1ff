package quint.client.internal.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Level;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Scores;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveWriter;

/** A game on this machine, between any mix of people and computers. It is autosaved as it goes. */
public final class LocalGame {
  private final Shell shell;
  private final SaveHeader header;
  private final Transcript from;
  private @Nullable GameFile loaded;
  private @Nullable Path saveTo;
  private boolean scored;

  /** One person against the computer. */
  private record Duel(Player person, Level level) {
    Scores.Result result(Transcript finished) {
      Winner winner = Objects.requireNonNull(finished.table().winner());
      return winner == Winner.DRAW
          ? Scores.Result.DRAWS
          : winner.is(person) ? Scores.Result.WINS : Scores.Result.LOSSES;
    }
  }

  public LocalGame(Shell shell, SaveHeader header, Transcript from) {
    this.shell = shell;
    this.header = header;
    this.from = from;
    // Only a game that is played from the deal, or continued, counts for the record.
    this.scored = from.start().turn() != 0 || !from.events().isEmpty();
  }

  /** A new deal with a fresh seed. */
  public static LocalGame deal(Shell shell, SaveHeader header) {
    return new LocalGame(shell, header, Transcript.newGame(header.pack().rules(), freshSeed()));
  }

  /** A new deal in which a person starts against the computer. */
  public static LocalGame against(Shell shell, Pack pack, Level level) {
    return deal(shell, new SaveHeader(pack, SavedSeat.human(""), computer(level)));
  }

  /** A computer's seat with a fresh seed. */
  public static SavedSeat computer(Level level) {
    return SavedSeat.computer(level.id(), freshSeed(), 1);
  }

  /** A level's name as a player, such as "Classic". */
  public static String name(Level level) {
    return level.id().substring(0, 1).toUpperCase(Locale.ROOT) + level.id().substring(1);
  }

  /** Says which file the game came from, so that an autosave goes on in its own file. */
  public LocalGame loadedFrom(GameFile file) {
    loaded = file;
    scored = from.start().turn() != 0 || from.table().winner() != null;
    return this;
  }

  /** Keeps a named save in step too. */
  public LocalGame alsoSavedTo(Path file) {
    saveTo = file;
    return this;
  }

  /** Starts the game. The screen is not yet on the stage. */
  public GameScreen screen() {
    GameOptions options = new GameOptions().savedAs(() -> header);
    GameScreen screen = new GameScreen(shell, header.pack(), options);
    options.endButton(
        new Action("Play again", () -> shell.stage().replace(screen, rematch().screen())));
    options.endButtonFor(finished -> stepUp(finished, screen));
    options.onEnd(finished -> score(finished, screen));
    List<Seat> seats =
        Stream.of(Player.values()).map(player -> seat(player, screen, options)).toList();
    GameFile source = loaded;
    keep(
        screen,
        options,
        () ->
            source == null
                ? shell.autosaves().start(header, shell::notice)
                : shell.autosaves().resume(source, header, shell::notice));
    Path named = saveTo;
    if (named != null) {
      keep(
          screen,
          options,
          () ->
              SaveWriter.to(
                  source == null ? named : source.saveTarget(named), header, shell::notice));
    }
    screen.play(new Match(from, seats.get(0), seats.get(1), shell.workers()));
    return screen;
  }

  private void keep(GameScreen screen, GameOptions options, Supplier<SaveWriter> writer) {
    Autosaver saving = new Autosaver(shell, writer);
    screen.listen(saving);
    options.onClose(saving::close);
  }

  private Seat seat(Player player, GameScreen screen, GameOptions options) {
    SavedSeat seat = header.seat(player);
    boolean twins = seat.kind().equals(header.seat(player.opponent()).kind());
    String number = " " + (player.ordinal() + 1);
    if (!seat.isComputer()) {
      screen.setPlayer(
          player,
          !seat.name().isEmpty() ? seat.name() : twins ? "Player" + number : "You",
          Icon.PERSON);
      return screen.seat(player);
    }
    Level level = Level.of(seat.kind()).orElse(Level.CLASSIC);
    screen.setPlayer(player, name(level) + (twins ? number : ""), Icon.COMPUTER);
    ExecutorService thread = Executors.newSingleThreadExecutor(Shell::daemon);
    options.onClose(() -> shell.workers().execute(thread::shutdownNow));
    double effort = Math.max(Computer.MIN_EFFORT, Math.min(Computer.MAX_EFFORT, seat.effort()));
    return Seat.of(new Computer(level, seat.seed(), effort).strategy(), thread);
  }

  /** The other player starts. */
  private LocalGame rematch() {
    return deal(
        shell,
        new SaveHeader(header.pack(), reseeded(header.player2()), reseeded(header.player1())));
  }

  /** After a win over the computer, a game against the next level. */
  private Optional<Action> stepUp(Transcript finished, GameScreen screen) {
    return duel()
        .filter(duel -> duel.result(finished) == Scores.Result.WINS)
        .flatMap(duel -> Stream.of(Level.values()).skip(duel.level().ordinal() + 1).findFirst())
        .map(
            next ->
                new Action(
                    "Next: " + name(next),
                    () -> {
                      shell.settings().set(Setting.LEVEL, next);
                      shell.stage().replace(screen, against(shell, header.pack(), next).screen());
                    }));
  }

  private void score(Transcript finished, GameScreen screen) {
    Duel duel = duel().orElse(null);
    if (duel != null && !scored) {
      scored = true;
      Scores scores = new Scores(shell.settings());
      scores.add(duel.level(), duel.result(finished));
      screen.log("Against " + name(duel.level()) + ":\n" + scores.summary(duel.level()));
    }
  }

  private Optional<Duel> duel() {
    return Stream.of(Player.values())
        .filter(player -> !header.seat(player).isComputer())
        .flatMap(
            person ->
                Level.of(header.seat(person.opponent()).kind())
                    .map(level -> new Duel(person, level))
                    .stream())
        .findAny();
  }

  private static SavedSeat reseeded(SavedSeat seat) {
    return seat.isComputer() ? SavedSeat.computer(seat.kind(), freshSeed(), seat.effort()) : seat;
  }

  private static long freshSeed() {
    return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
  }
}

package quint.presenter.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Agent;
import quint.ai.Computer;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.effects.Pack;
import quint.effects.internal.DecksSection;
import quint.engine.Dice;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.internal.Daemons;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.LogLine;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveWriter;

/** A game on this machine, between any mix of people and computers. It is autosaved as it goes. */
public final class LocalGame {
  private final SaveHeader header;
  private final Lineup players;
  private final Transcript from;
  private @Nullable GameFile loaded;
  private @Nullable Path saveTo;

  /** Only a game that is played from the deal, or continued, counts for the record, and once. */
  private boolean counts;

  /** A game between the header's seats that goes on from a transcript. */
  public LocalGame(SaveHeader header, Transcript from) {
    this.header = header;
    this.players = Lineup.of(header);
    this.from = from;
    this.counts = from.start().turn() == 0 && from.events().isEmpty();
  }

  /** A new deal with a fresh seed. */
  public static LocalGame deal(SaveHeader seats) {
    return deal(seats, freshSeed());
  }

  /** A new deal, whose seed also decides the computers' own. */
  public static LocalGame deal(SaveHeader seats, long seed) {
    Pack pack = seats.pack();
    List<SavedSeat> seated =
        Lineup.of(seats).players().stream()
            .map(player -> reseeded(seats.seat(player), Dice.key(seed, player.number())))
            .toList();
    return new LocalGame(
        new SaveHeader(pack, seated, null), Transcript.newGame(pack.current().rules(), seed));
  }

  /** A new deal in which a person has the first seat, and computers the others. */
  public static LocalGame against(Pack pack, Level level) {
    return deal(seats(pack, PlayerId.PLAYER1, level));
  }

  /** A position in which a person takes the side that is to move. */
  public static LocalGame against(Pack pack, Level level, Transcript position) {
    return new LocalGame(seats(pack, position.table().activePlayer(), level), position);
  }

  /** A computer's seat with a fresh seed. */
  public static SavedSeat computer(Agent agent) {
    return Seats.saved(Entrant.of(agent), freshSeed());
  }

  /** Says which file the game came from, so that an autosave goes on in its own file. */
  public LocalGame loadedFrom(GameFile file) {
    loaded = file;
    counts = from.start().turn() == 0 && from.table().result() == null;
    return this;
  }

  /** Keeps a named save in step too, unless it is null. */
  public LocalGame alsoSavedTo(@Nullable Path file) {
    saveTo = file;
    return this;
  }

  public SaveHeader header() {
    return header;
  }

  Transcript from() {
    return from;
  }

  public boolean hasPeople() {
    return header.seats().stream().anyMatch(SavedSeat::isHuman);
  }

  /** Throws a {@link Refusal} if the front end's roster lacks one of its computer players. */
  public void start(FrontEnd frontEnd) {
    GamePresenter game = new GamePresenter(frontEnd, header.pack(), Seating.of(players));
    List<Seat> seats =
        header.seats().stream().map(seat -> seat(seat, game, frontEnd.roster())).toList();
    StandardCommands.allowUndo(game, 0);
    StandardCommands.allowHints(game);
    game.commands.allow(
        game.commands.get(Command.HINT).andThen(() -> frontEnd.hinted(from.seed())));
    StandardCommands.allowResigning(game, player -> game.match().resign(player));
    Autosaver saving = new Autosaver(frontEnd, () -> writers(frontEnd));
    game.mirror.listen(saving);
    game.onClose(saving::close);
    game.play(
        from,
        seats,
        new GameMode() {
          @Override
          public Optional<SaveHeader> header() {
            return Optional.of(header);
          }

          @Override
          public void ended(GameResult result) {
            conclude(frontEnd, game, result);
          }
        });
  }

  /** The person at a game's screen, or else a computer. */
  static Seat seat(SavedSeat seat, GamePresenter game, Roster roster) {
    return seat.isComputer() ? computerSeat(seat, roster) : game.mirror.seat();
  }

  /** A computer with a thread that ends when it is idle. */
  static Seat computerSeat(SavedSeat seat, Roster roster) {
    ExecutorService thread =
        new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Daemons.named("thinking"));
    return Seat.of(Seats.entrantIn(seat, roster).strategy(seat.seed()), thread);
  }

  List<SaveWriter> writers(FrontEnd frontEnd) {
    SaveWriter autosave =
        loaded == null
            ? frontEnd.autosaves().start(header, frontEnd::warn)
            : frontEnd.autosaves().resume(loaded, header, frontEnd::warn);
    return saveTo == null
        ? List.of(autosave)
        : List.of(autosave, SaveWriter.to(saveTo, header, frontEnd::warn));
  }

  private void conclude(FrontEnd frontEnd, GamePresenter game, GameResult result) {
    Optional<Level> opponent = players.you().flatMap(this::opposition);
    List<CommandHandler> buttons = new ArrayList<>();
    if (frontEnd.isAttended()) {
      List<SavedSeat> moved = new ArrayList<>(header.seats());
      Collections.rotate(moved, 1);

      buttons.add(
          CommandHandler.of(
              Command.REMATCH,
              () -> deal(new SaveHeader(withDecksMoved(1), moved, null)).start(frontEnd)));
      opponent
          .filter(level -> result.outcome() == GameResult.Outcome.WIN)
          .flatMap(level -> Stream.of(Level.values()).skip(level.ordinal() + 1).findFirst())
          .ifPresent(next -> buttons.add(stepUp(frontEnd, next)));
    }
    buttons.add(game.commands.get(Command.LEAVE));
    List<String> notes = List.of();
    if (counts
        && players.you().isPresent()
        && (opponent.isPresent() || header.seats().size() == 1)) {
      counts = false;
      notes = frontEnd.record(header.pack(), from.seed(), opponent.orElse(null), result.outcome());
    }
    game.conclude(result.noting(notes), buttons);
    notes.forEach(note -> game.log(LogLine.Kind.NOTE, note));
  }

  /** The level of a person's opponents, if they have any and all have the same. */
  private Optional<Level> opposition(PlayerId person) {
    PlayerSet team = header.pack().rules().components().team(person);
    List<Level> levels =
        players.players().stream()
            .filter(player -> !team.includes(player))
            .flatMap(player -> players.computer(player).stream())
            .map(Computer::level)
            .distinct()
            .toList();
    return levels.size() == 1 && header.seats().stream().noneMatch(SavedSeat::isBot)
        ? Optional.of(levels.get(0))
        : Optional.empty();
  }

  private static SaveHeader seats(Pack pack, PlayerId person, Level level) {
    return new SaveHeader(
        pack,
        pack.rules().components().players().stream()
            .map(player -> player == person ? SavedSeat.human("") : computer(level))
            .toList(),
        null);
  }

  private CommandHandler stepUp(FrontEnd frontEnd, Level next) {
    return CommandHandler.of(
            Command.NEXT,
            () -> {
              frontEnd.promoted(next);
              against(withDecksMoved(-players.you().orElseThrow().ordinal()), next).start(frontEnd);
            })
        .labelled("Next: " + Lineup.name(next));
  }

  /** Players who change seats take their decks along. */
  private Pack withDecksMoved(int seats) {
    return DecksSection.withDecksMoved(header.pack(), seats);
  }

  private static SavedSeat reseeded(SavedSeat seat, long seed) {
    return seat.isComputer() ? new SavedSeat(seat.kind(), seed, seat.effort(), seat.name()) : seat;
  }

  private static long freshSeed() {
    return ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
  }
}

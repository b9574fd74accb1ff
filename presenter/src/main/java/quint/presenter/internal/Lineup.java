package quint.presenter.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.ai.Agent;
import quint.ai.Computer;
import quint.ai.Level;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.effects.internal.words.English;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameView;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/** Who sits in each seat of a game, and what to call them. */
public record Lineup(List<SavedSeat> seats) {
  /** A position has no seats. This has enough nameless ones for any table. */
  public static final Lineup NOBODY =
      new Lineup(Collections.nCopies(PlayerId.MOST, SavedSeat.remote("")));

  public Lineup {
    seats = List.copyOf(seats);
  }

  public static Lineup of(SaveHeader header) {
    return new Lineup(header.seats());
  }

  public static Lineup of(GameFile file) {
    return file.header().map(Lineup::of).orElse(NOBODY);
  }

  /** One computer in each of so many seats. */
  public static Lineup everywhere(Computer computer, int seats) {
    return new Lineup(
        Collections.nCopies(
            seats, SavedSeat.computer(computer.level().id(), computer.seed(), computer.effort())));
  }

  /** An agent's name as a player, such as "Classic". */
  public static String name(Agent agent) {
    return English.title(agent.id());
  }

  /**
   * The computer in a seat, unless a person, a peer or a bot has it.
   *
   * @throws Refusal if this version can't play as that computer did
   */
  public static Optional<Computer> computerIn(SavedSeat seat) {
    return seat.isComputer() && !seat.isBot()
        ? Seats.entrantIn(seat, new Roster()).computer(seat.seed())
        : Optional.empty();
  }

  public SavedSeat seat(PlayerId player) {
    return seats.get(player.ordinal());
  }

  public List<PlayerId> players() {
    return PlayerId.first(seats.size());
  }

  /** The person at this machine, if there is just one. */
  public Optional<PlayerId> you() {
    List<PlayerId> people = players().stream().filter(player -> seat(player).isHuman()).toList();
    return people.size() == 1 ? Optional.of(people.get(0)) : Optional.empty();
  }

  /** The computer that has a seat, unless it is one that this version does not have. */
  public Optional<Computer> computer(PlayerId player) {
    return known(seat(player));
  }

  /** The computer that has a seat, or else the first that has any. */
  public Optional<Computer> computerFor(PlayerId player) {
    return Stream.concat(Stream.of(player), players().stream())
        .flatMap(seat -> computer(seat).stream())
        .findFirst();
  }

  /** What to call a player on a screen, where the only person is "You" unless they have a name. */
  public String name(PlayerId player) {
    return you().equals(Optional.of(player)) && seat(player).name().isBlank()
        ? "You"
        : narrator().name(player);
  }

  public GameView.PlayerView view(PlayerId player) {
    SavedSeat seat = seat(player);
    return new GameView.PlayerView(
        name(player),
        seat.isComputer() ? GameView.Role.COMPUTER : GameView.Role.PERSON,
        seat.isHuman());
  }

  /** In seat order. */
  public List<GameView.PlayerView> views() {
    return players().stream().map(this::view).toList();
  }

  /** Tells everything, hidden cards included, and calls nobody "you". */
  public Narrator narrator() {
    List<String> plain = players().stream().map(this::plainName).toList();
    return new Narrator(
        players().stream()
            .map(
                player -> {
                  String name = plain.get(player.ordinal());
                  return Collections.frequency(plain, name) > 1
                      ? name + " " + player.number()
                      : name;
                })
            .toList());
  }

  /** Tells everything too, but calls the only person "you". */
  public Narrator narratorOnScreen() {
    Narrator names = new Narrator(players().stream().map(this::name).toList());
    return you().map(names::addressing).orElse(names);
  }

  private String plainName(PlayerId player) {
    SavedSeat seat = seat(player);
    if (!seat.name().isBlank()) {
      return seat.name();
    }
    return seat.isBot()
        ? English.title(Seats.idIn(seat))
        : Level.of(seat.kind()).map(Lineup::name).orElse(player.title());
  }

  private static Optional<Computer> known(SavedSeat seat) {
    double effort = seat.effort() == 0 ? 1 : seat.effort();
    return Level.of(seat.kind())
        .filter(level -> effort >= Computer.MIN_EFFORT && effort <= Computer.MAX_EFFORT)
        .map(level -> new Computer(level, seat.seed(), effort));
  }
}

package quint.web.internal.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.DecksSection;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.web.internal.wire.Lobby;

/**
 * The seats of a table, and the pack as it is set up for them. A change that can't be made throws a
 * {@link Refusal} for the guest who asked.
 */
final class Chairs {
  private final RoomPlan plan;
  private final Members members;
  private final List<Chair> chairs;
  private Pack pack;

  Chairs(RoomPlan plan, Members members, Pack pack, List<Chair> chairs) {
    this.plan = plan;
    this.members = members;
    this.pack = pack;
    this.chairs = new ArrayList<>(chairs);
  }

  Pack pack() {
    return pack;
  }

  List<Chair> all() {
    return List.copyOf(chairs);
  }

  Chair get(int seat) {
    if (seat < 0 || seat >= chairs.size()) {
      throw new Refusal("There is no such seat.");
    }
    return chairs.get(seat);
  }

  /** The index of a guest's seat, or -1. */
  int seatOf(int guest) {
    return chairs.stream().map(Chair::guest).toList().indexOf(guest);
  }

  /** The seats as a game has them. */
  SaveHeader header() {
    return new SaveHeader(
        pack,
        chairs.stream()
            .map(
                chair ->
                    members
                        .withId(chair.guest())
                        .map(guest -> SavedSeat.human(guest.name()))
                        .orElseGet(chair::standIn))
            .toList(),
        null);
  }

  /**
   * Seats a newcomer where a loaded game had somebody of that name, or else where a person is
   * wanted most.
   */
  void offerASeat(Member guest) {
    List<SavedSeat> before =
        Optional.ofNullable(plan.loaded())
            .flatMap(GameFile::header)
            .map(SaveHeader::seats)
            .orElse(List.of());
    IntStream.range(0, chairs.size())
        .boxed()
        .filter(seat -> chairs.get(seat).isFree())
        .min(
            Comparator.comparing(
                    (Integer seat) ->
                        seat >= before.size()
                            || !before.get(seat).name().equalsIgnoreCase(guest.name()))
                .thenComparing(seat -> !chairs.get(seat).waitsForAPerson())
                .thenComparing(seat -> seat))
        .ifPresent(seat -> seat(guest.id(), seat));
  }

  /** Moves a guest to a seat, in place of whoever had it. */
  void seat(int guest, int seat) {
    Chair wanted = get(seat);
    vacate(guest);
    chairs.set(seat, wanted.withGuest(guest));
  }

  void vacate(int guest) {
    chairs.replaceAll(chair -> chair.guest() == guest ? chair.withGuest(0) : chair);
  }

  /**
   * Gives a seat to one of the built-in levels, and to no other kind of computer: a guest must not
   * be able to start a program.
   */
  void giveToComputer(int seat, String level) {
    Level known =
        Level.of(level).orElseThrow(() -> new Refusal("There is no such computer player."));
    chairs.set(seat, Chair.of(SavedSeat.computer(known.id(), 0, 1)));
  }

  void keepForAPerson(int seat) {
    chairs.set(seat, Chair.FOR_A_PERSON);
  }

  /** Computers take the seats that still wait. */
  void fill() {
    chairs.replaceAll(Chair::filled);
  }

  /** Everybody moves one seat on, with their deck. */
  void rotate() {
    pack = DecksSection.withDecksMoved(pack, 1);
    Collections.rotate(chairs, 1);
  }

  void credit(Result result) {
    for (PlayerId winner : result.winners().players()) {
      Chair chair = chairs.get(winner.ordinal());
      members
          .withId(chair.guest())
          .ifPresentOrElse(
              guest -> members.put(guest.withAWin()),
              () -> chairs.set(winner.ordinal(), chair.withAWin()));
    }
  }

  /** Those who lose their seat get any free one, and new seats go to those who were watching. */
  void setPlayers(int count) {
    if (!pack.playerCounts().contains(count)) {
      throw new Refusal("This game is not for " + count + ".");
    }
    pack = pack.with(new GameSetup(count, Map.of()));
    boolean grown = count > chairs.size();
    List<Chair> dropped = chairs.subList(Math.min(count, chairs.size()), chairs.size());
    List<Member> standing =
        dropped.stream().flatMap(chair -> members.withId(chair.guest()).stream()).toList();
    dropped.clear();
    chairs.addAll(Collections.nCopies(count - chairs.size(), Chair.FOR_ANYBODY));
    standing.forEach(this::offerASeat);
    members.all().stream()
        .filter(
            guest ->
                grown && !guest.host() && members.isPresent(guest.id()) && seatOf(guest.id()) < 0)
        .forEach(this::offerASeat);
  }

  void setOption(String name, String value) {
    pack = pack.with(new GameSetup(0, Map.of(name, value)));
  }

  void setDeck(int seat, String id) {
    List<Deck> chosen = new ArrayList<>(pack.setup().decks());
    chosen.set(
        seat,
        Optional.ofNullable(decks().get(id))
            .orElseThrow(() -> new Refusal("There is no such deck.")));
    pack = pack.with(GameSetup.ofDecks(chosen));
  }

  /** By id, the decks to choose from. */
  Map<String, Deck> decks() {
    Map<String, Deck> decks = new LinkedHashMap<>();
    Stream.of(pack.decks(), plan.decks(), plan.pack().setup().decks())
        .flatMap(List::stream)
        .forEach(deck -> decks.put(deck.id(), deck));
    return decks;
  }

  List<Lobby.Option> options() {
    return pack.options().stream()
        .map(
            option ->
                new Lobby.Option(
                    option.name(),
                    option.about(),
                    pack.setup().options().getOrDefault(option.name(), option.usual()),
                    option.choices(),
                    option.min(),
                    option.max()))
        .toList();
  }

  /**
   * The seats as the lobby shows them. {@code ready} has the guests who have voted for a rematch.
   */
  List<Lobby.Seat> describe(Set<Integer> ready) {
    Narrator names = Lineup.of(header()).narrator();
    List<Deck> decks = pack.setup().decks();
    List<Lobby.Seat> seats = new ArrayList<>();
    for (Chair chair : chairs) {
      int seat = seats.size();
      seats.add(
          new Lobby.Seat(
              chair.waitsForAPerson() ? "" : names.name(PlayerId.of(seat)),
              Sides.numberOf(PlayerId.of(seat), pack.rules().components()),
              chair.guest() == 0 ? null : chair.guest(),
              chair.computer() == null ? null : chair.computer().kind(),
              chair.open(),
              decks.isEmpty() ? null : decks.get(seat).id(),
              members.withId(chair.guest()).map(Member::wins).orElse(chair.wins()),
              ready.contains(chair.guest())));
    }
    return seats;
  }
}

package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.effects.internal.DecksSection;
import quint.engine.Refusal;

/**
 * Which decks sit where in each game of a run. The entrants move one seat on after every game, the
 * decks after every round of those, and then the next decks sit down. So each deck has each seat
 * under each entrant equally often.
 */
final class DeckSchedule {
  /** Each seating is compiled once, and kept. */
  static final int MOST_DECKS = 24;

  private final Pack pack;
  private final int seats;
  private final boolean evenPlayers;
  private final List<Deck> decks;

  /** The decks that meet, as indexes into {@link #decks}. */
  private final List<List<Integer>> lineups;

  private final Map<List<Integer>, Pack> seatings = new ConcurrentHashMap<>();

  /** With fewer decks than seats, the further seats bring the pack's own. */
  DeckSchedule(Pack pack, List<Deck> named, boolean evenPlayers) {
    this.pack = pack;
    this.seats = pack.setup().players();
    this.evenPlayers = evenPlayers;
    List<Deck> all =
        named.size() > seats ? named : pack.with(GameSetup.ofDecks(named)).setup().decks();
    List<Deck> distinct = all.stream().distinct().toList();
    if (distinct.size() > MOST_DECKS) {
      throw new Refusal(
          "at most %s decks can be compared, not %s".formatted(MOST_DECKS, distinct.size()));
    }
    this.decks = toldApart(distinct);
    this.lineups =
        decks.size() > seats
            ? lineups(decks.size(), seats)
            : List.of(
                IntStream.range(0, all.isEmpty() ? 0 : seats)
                    .mapToObj(
                        seat ->
                            all.size() == seats
                                ? distinct.indexOf(all.get(seat))
                                : seat % distinct.size())
                    .toList());
  }

  private DeckSchedule(DeckSchedule other, Pack pack, List<Deck> decks) {
    this.pack = pack;
    this.seats = other.seats;
    this.evenPlayers = other.evenPlayers;
    this.decks = decks;
    this.lineups = other.lineups;
  }

  /**
   * The same games under another pack, whose own decks stand in for this pack's with their ids.
   *
   * @throws Refusal if a deck is not legal there
   */
  DeckSchedule under(Pack changed) {
    if (decks.isEmpty() != changed.decks().isEmpty()) {
      throw new Refusal(
          changed.name()
              + " can't be compared with "
              + pack.name()
              + ", since only one of them has decks");
    }
    List<Deck> theirs =
        decks.stream()
            .map(
                deck ->
                    pack.decks().contains(deck)
                        ? changed.decks().stream()
                            .filter(own -> own.id().equals(deck.id()))
                            .findAny()
                            .orElse(deck)
                        : deck)
            .toList();
    try {
      theirs.forEach(deck -> DecksSection.requireLegal(deck, DeckRules.of(changed).orElseThrow()));
    } catch (Refusal illegal) {
      throw new Refusal("in " + changed.name() + ", " + illegal.getMessage());
    }
    return new DeckSchedule(this, changed, theirs);
  }

  Pack pack() {
    return pack;
  }

  /** Each has an id of its own. There are none in a pack without decks. */
  List<Deck> decks() {
    return decks;
  }

  /** The pack as it is set up for the game with this number. */
  Pack packOf(long game) {
    if (decks.isEmpty()) {
      return pack;
    }
    List<Integer> seated =
        new ArrayList<>(lineups.get((int) (game / seats / seats % lineups.size())));
    Collections.rotate(seated, (int) (game / seats % seats));
    return seatings.computeIfAbsent(
        seated, order -> pack.with(GameSetup.ofDecks(order.stream().map(decks::get).toList())));
  }

  /**
   * Games of one lineup share a deal, so that its luck falls on each deck and entrant alike. Equal
   * entrants would only repeat a game by changing places, so they get a new deal for that.
   */
  long dealOf(long game) {
    return gamesOfADeal() == 1
        ? game
        : game / seats / seats * seats + (evenPlayers ? game % seats : 0);
  }

  int gamesOfADeal() {
    return decks.size() < 2 ? 1 : evenPlayers ? seats : seats * seats;
  }

  /**
   * For two seats, every pair. For more, the decks at each even spacing round the list. Either way
   * all decks play equally often.
   */
  private static List<List<Integer>> lineups(int decks, int seats) {
    Map<Set<Integer>, List<Integer>> found = new LinkedHashMap<>();
    for (int step = 1; step < decks; step++) {
      for (int first = 0; first < decks; first++) {
        int spacing = step;
        List<Integer> lineup =
            Stream.iterate(first, at -> (at + spacing) % decks).limit(seats).toList();
        if (Set.copyOf(lineup).size() == seats) {
          found.putIfAbsent(Set.copyOf(lineup), lineup);
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** A changed copy of a deck often still has its name. */
  private static List<Deck> toldApart(List<Deck> decks) {
    Set<String> ids = new HashSet<>();
    List<Deck> apart = new ArrayList<>();
    for (Deck deck : decks) {
      Deck own = deck;
      for (int number = 2; !ids.add(own.id()); number++) {
        own =
            new Deck(
                deck.id() + "-" + number, deck.name() + " " + number, deck.about(), deck.cards());
      }
      apart.add(own);
    }
    return List.copyOf(apart);
  }
}

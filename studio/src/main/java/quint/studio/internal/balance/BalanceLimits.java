package quint.studio.internal.balance;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.PlayerSet;
import quint.engine.Rules;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Program;
import quint.studio.internal.balance.Measure.Kind;

/** Where the figures of a balanced pack lie. A figure that no game gave has no limit. */
final class BalanceLimits {
  private static final double DOMINANT_WHEN_PLAYED = 0.65;
  private static final double DOMINANT_WHEN_AHEAD = 0.75;

  /** A card is dead below this part of the rate at which the pack's cards are used. */
  private static final double DEAD = 0.2;

  private static final int ENOUGH_TO_GO_BY = 100;

  private static final double STRONG_DECK = 0.6;
  private static final double STRONG_SEAT = 0.55;
  private static final double STALLING = 0.05;

  private final BalanceTotals totals;
  private final List<Deck> decks;
  private final boolean evenPlayers;
  private final List<PlayerSet> sides;
  private final Set<String> onlyHeld;
  private final Map<Kind, Double> averageRates = new EnumMap<>(Kind.class);

  /** Between uneven players, a card's wins would only show who likes to play it. */
  BalanceLimits(Pack pack, List<Deck> decks, BalanceTotals totals, boolean evenPlayers) {
    this.decks = decks;
    this.totals = totals;
    this.evenPlayers = evenPlayers;
    this.sides = Sides.of(pack.rules().components());
    this.onlyHeld = onlyHeld(pack.rules());
    for (Kind kind : List.of(Kind.PLAYED_WHEN_HELD, Kind.TAKEN_WHEN_OFFERED)) {
      averageRates.put(
          kind,
          pack.rules().components().kinds().stream()
              .filter(card -> !card.isMarker())
              .flatMap(card -> rate(kind, card))
              .mapToDouble(Figure::value)
              .average()
              .orElse(0));
    }
  }

  /**
   * The cards that are not meant to be played, such as money or points that count in the hand. They
   * have no script, and no card like them was ever played.
   */
  private Set<String> onlyHeld(Rules rules) {
    Catalog catalog = INTERNALS.catalog(rules.components());
    Program program = INTERNALS.program(rules);
    List<CardKind> cards = rules.components().kinds();
    Set<String> playedSorts =
        cards.stream()
            .filter(card -> figure(Kind.PLAYED_WHEN_HELD, card).anyMatch(rate -> rate.count() > 0))
            .flatMap(BalanceLimits::sorts)
            .collect(Collectors.toSet());
    return cards.stream()
        .filter(card -> program.script(catalog.indexOf(card.id())).equals(Program.Script.NONE))
        .filter(card -> sorts(card).noneMatch(playedSorts::contains))
        .map(CardKind::id)
        .collect(Collectors.toSet());
  }

  /** Cards are alike if they share a tag, or if neither has one. */
  private static Stream<String> sorts(CardKind card) {
    return card.tags().isEmpty() ? Stream.of("") : card.tags().stream();
  }

  /** How often a card is played or taken, unless it is not meant to be. */
  private Stream<Figure> rate(Kind kind, CardKind card) {
    return figure(kind, card)
        .filter(rate -> kind != Kind.PLAYED_WHEN_HELD || !onlyHeld.contains(card.id()));
  }

  /** The mean of the cards' own rates, so that one that clogs every hand counts only once. */
  double averageRate(Kind kind) {
    return averageRates.getOrDefault(kind, 0.0);
  }

  /** Ties count for all who share them, so a seat is held against the mean of the seats. */
  double evenSeat() {
    return seatWins().mapToDouble(Figure::value).average().orElse(0);
  }

  Stream<Limit> seats() {
    double even = evenSeat();
    return seatWins()
        .filter(wins -> evenPlayers && sides.size() > 1)
        .map(
            wins ->
                new Limit(
                    Flag.Kind.SEAT, wins, above(even, 1 - STRONG_SEAT), above(even, STRONG_SEAT)));
  }

  Stream<Limit> of(Deck deck) {
    double even = 1.0 / sides.size();
    return totals.figure(Measure.ofDeck(deck)).stream()
        .filter(wins -> sides.size() > 1 && decks.size() > 1)
        .map(
            wins ->
                new Limit(
                    Flag.Kind.UNEVEN,
                    wins,
                    above(even, 1 - STRONG_DECK),
                    above(even, STRONG_DECK)));
  }

  /**
   * A card that is seldom played but then wins is a finisher, and has no such limit. One from a
   * deck is held against the decks that have it, or else every card of a strong deck would be
   * flagged.
   */
  Stream<Limit> dominance(CardKind card) {
    if (!evenPlayers || isSeldomPlayed(card)) {
      return Stream.empty();
    } else if (!decks.isEmpty() && card.supply() == 0) {
      return figure(Kind.WINS_WHEN_IN_DECK, card)
          .flatMap(
              usual ->
                  Stream.concat(
                      wins(Kind.WINS_WHEN_PLAYED, card, above(usual.value(), DOMINANT_WHEN_PLAYED)),
                      whenDealt(card)));
    }
    double even = 1.0 / sides.size();
    return Stream.concat(
        wins(Kind.WINS_WHEN_PLAYED, card, above(even, DOMINANT_WHEN_PLAYED)),
        wins(Kind.WINS_WHEN_PLAYED_MORE, card, above(even, DOMINANT_WHEN_AHEAD)));
  }

  /**
   * In a game that goes through most of a deck, every card wins as often when played as its deck
   * does. Luck alone decides which come first, so that still tells them apart, unless one deck has
   * more copies than another.
   */
  private Stream<Limit> whenDealt(CardKind card) {
    long counts =
        decks.stream().map(deck -> deck.copies(card.id())).filter(n -> n > 0).distinct().count();
    return withoutIt(card).stream()
        .filter(others -> counts == 1)
        .flatMap(
            others ->
                wins(Kind.WINS_WHEN_DEALT, card, above(middle(others), DOMINANT_WHEN_PLAYED)));
  }

  /** The wins of those who brought a card and were not dealt it, if they are enough to go by. */
  Optional<GameCounts.Share> withoutIt(CardKind card) {
    return figure(Kind.WINS_WHEN_IN_DECK, card)
        .flatMap(
            all ->
                figure(Kind.WINS_WHEN_DEALT, card)
                    .map(
                        dealt ->
                            new GameCounts.Share(
                                all.count() - dealt.count(), all.outOf() - dealt.outOf())))
        .filter(others -> others.outOf() >= ENOUGH_TO_GO_BY)
        .findFirst();
  }

  /** About the middle of a share's interval, which is never 0 or 1. */
  private static double middle(GameCounts.Share share) {
    return (share.count() + 2.0) / (share.outOf() + 4);
  }

  boolean isSeldomPlayed(CardKind card) {
    return figure(Kind.PLAYED_WHEN_HELD, card)
        .anyMatch(played -> played.high() < averageRate(Kind.PLAYED_WHEN_HELD));
  }

  /**
   * A card that only abilities create may be meant to clog a hand, and one that all start with
   * needs no buyers.
   */
  Stream<Limit> use(CardKind card) {
    boolean dealtOrBought =
        card.copies() > 0
            || card.supply() > 0
            || decks.stream().anyMatch(deck -> deck.copies(card.id()) > 0);
    return Stream.concat(
            rate(Kind.PLAYED_WHEN_HELD, card).filter(rate -> dealtOrBought),
            rate(Kind.TAKEN_WHEN_OFFERED, card).filter(rate -> card.copies() == 0))
        .map(rate -> new Limit(Flag.Kind.DEAD, rate, DEAD * averageRate(rate.measure().kind()), 1));
  }

  /** Of the loops, and then of the turn limit. */
  Stream<Limit> stalling() {
    return Stream.of(Kind.LOOPS, Kind.TURN_LIMIT)
        .flatMap(kind -> totals.figure(Measure.of(kind)).stream())
        .map(rate -> new Limit(Flag.Kind.STALLING, rate, 0, STALLING));
  }

  private Stream<Limit> wins(Kind kind, CardKind card, double most) {
    return figure(kind, card).map(wins -> new Limit(Flag.Kind.DOMINANT, wins, 0, most));
  }

  private Stream<Figure> seatWins() {
    return sides.stream()
        .flatMap(
            team ->
                totals
                    .figure(Measure.numbered(Kind.SEAT_WINS, team.players().get(0).ordinal()))
                    .stream());
  }

  private Stream<Figure> figure(Kind kind, CardKind card) {
    return totals.figure(Measure.of(kind, card.id())).stream();
  }

  /** The share that is as far above a usual one, in odds, as this one is above a half. */
  private static double above(double usual, double share) {
    return share * usual / (share * usual + (1 - share) * (1 - usual));
  }
}

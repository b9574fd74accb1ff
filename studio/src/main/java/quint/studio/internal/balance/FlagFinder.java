package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.PlayerSet;
import quint.studio.internal.balance.Measure.Kind;

/** Finds what to flag. A threshold must be cleared by the whole of an interval. */
final class FlagFinder {
  private static final double DOMINANT_WHEN_PLAYED = 0.65;
  private static final double DOMINANT_WHEN_AHEAD = 0.75;

  /** A card is dead below this part of the rate at which the pack's cards are used. */
  private static final double DEAD = 0.2;

  private static final double STRONG_DECK = 0.6;
  private static final double STRONG_SEAT = 0.55;
  private static final double STALLING = 0.05;
  private static final int GAMES_TO_MISS_A_CARD = 200;

  private final BalanceTotals totals;
  private final List<CardKind> cards;
  private final List<Deck> decks;
  private final boolean evenPlayers;
  private final int sides;
  private final List<PlayerSet> teams;
  private final long games;
  private final double usualPlayed;
  private final double usualTaken;

  /** Between uneven players, a card's wins would only show who likes to play it. */
  FlagFinder(Pack pack, List<Deck> decks, BalanceTotals totals, boolean evenPlayers) {
    this.decks = decks;
    this.totals = totals;
    this.cards =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    this.evenPlayers = evenPlayers;
    this.teams = Sides.of(pack.rules().components());
    this.sides = teams.size();
    this.games = totals.tally().games();
    this.usualPlayed = averageRate(Kind.PLAYED_WHEN_HELD);
    this.usualTaken = averageRate(Kind.TAKEN_WHEN_OFFERED);
  }

  List<Flag> all() {
    List<Flag> flags = new ArrayList<>();
    seat().ifPresent(flags::add);
    decks.forEach(deck -> uneven(deck).ifPresent(flags::add));
    cards.forEach(card -> dominant(card).ifPresent(flags::add));
    cards.forEach(card -> dead(card).ifPresent(flags::add));
    stalling().ifPresent(flags::add);
    return List.copyOf(flags);
  }

  /** Ties count for all who share them, so a seat is held against the mean of the seats. */
  private Optional<Flag> seat() {
    List<Figure> seats =
        teams.stream()
            .flatMap(
                team ->
                    totals
                        .figure(Measure.numbered(Kind.SEAT_WINS, team.players().get(0).ordinal()))
                        .stream())
            .toList();
    double even = seats.stream().mapToDouble(Figure::value).average().orElse(0);
    return seats.stream()
        .filter(wins -> evenPlayers && sides > 1)
        .filter(
            wins ->
                wins.low() > above(even, STRONG_SEAT)
                    || (sides > 2 && wins.high() < above(even, 1 - STRONG_SEAT)))
        .max(Comparator.comparingDouble(wins -> Math.abs(wins.value() - even)))
        .map(
            wins -> {
              int seat = wins.measure().number();
              String who =
                  sides == 2 && teams.get(0).players().size() == 1
                      ? (seat == 0 ? "The first player" : "The second player")
                      : "Seat " + (seat + 1);
              String text =
                  "%s wins %s of decided games, where %d%% would be even."
                      .formatted(who, withInterval(wins), Math.round(100 * even));
              return new Flag(Flag.Kind.SEAT, List.of(), text, List.of());
            });
  }

  private Optional<Flag> uneven(Deck deck) {
    Measure measure = Measure.ofDeck(deck);
    return totals
        .figure(measure)
        .filter(wins -> sides > 1 && decks.size() > 1)
        .filter(
            wins ->
                wins.low() > amongTheSides(STRONG_DECK)
                    || wins.high() < amongTheSides(1 - STRONG_DECK))
        .map(
            wins -> {
              boolean strong = wins.value() > 1.0 / sides;
              String text =
                  "The deck %s wins %s%s of decided games."
                      .formatted(deck.name(), strong ? "" : "only ", withInterval(wins));
              return new Flag(
                  Flag.Kind.UNEVEN,
                  List.of(),
                  deck.id(),
                  text,
                  strong ? totals.examples(measure) : List.of());
            });
  }

  /**
   * A card is held against the decks that have it, or else every card of a strong deck would be
   * flagged.
   */
  private Optional<Flag> dominantInItsDecks(CardKind card) {
    return figure(Kind.WINS_WHEN_IN_DECK, card)
        .flatMap(
            usual ->
                figure(Kind.WINS_WHEN_PLAYED, card)
                    .filter(wins -> wins.low() > above(usual.value(), DOMINANT_WHEN_PLAYED))
                    .map(
                        wins ->
                            "Whoever plays %s wins %s of decided games, and the decks that have it %s."
                                .formatted(card.name(), withInterval(wins), usual.valueText())))
        .map(text -> flag(Flag.Kind.DOMINANT, card, text, Kind.WINS_WHEN_PLAYED));
  }

  /** A card that is seldom played but then wins is a finisher, not a dominant card. */
  private Optional<Flag> dominant(CardKind card) {
    Optional<Figure> played = figure(Kind.PLAYED_WHEN_HELD, card);
    if (!evenPlayers || (played.isPresent() && played.get().high() < usualPlayed)) {
      return Optional.empty();
    }
    if (!decks.isEmpty() && card.supply() == 0) {
      return dominantInItsDecks(card);
    }
    return winsOver(DOMINANT_WHEN_PLAYED, Kind.WINS_WHEN_PLAYED, card, "")
        .or(() -> winsOver(DOMINANT_WHEN_AHEAD, Kind.WINS_WHEN_PLAYED_MORE, card, " more often"))
        .map(text -> flag(Flag.Kind.DOMINANT, card, text, Kind.WINS_WHEN_PLAYED_MORE));
  }

  private Optional<String> winsOver(double threshold, Kind kind, CardKind card, String how) {
    String even = sides > 2 ? ", where 1 in " + sides + " would be even" : "";
    String text = "Whoever plays %s%s wins %s of decided games" + even + ".";
    return figure(kind, card)
        .filter(wins -> wins.low() > amongTheSides(threshold))
        .map(wins -> text.formatted(card.name(), how, withInterval(wins)));
  }

  /** The share of wins that is as far above even, in odds, as this one is between two sides. */
  private double amongTheSides(double share) {
    return above(1.0 / sides, share);
  }

  /** The same above any usual share. */
  private static double above(double usual, double share) {
    return share * usual / (share * usual + (1 - share) * (1 - usual));
  }

  private Optional<Flag> dead(CardKind card) {
    Optional<Figure> offered =
        figure(Kind.TAKEN_WHEN_OFFERED, card).filter(rate -> rate.high() < DEAD * usualTaken);
    Optional<Figure> held =
        figure(Kind.PLAYED_WHEN_HELD, card).filter(rate -> rate.high() < DEAD * usualPlayed);
    // A card that only abilities create may be meant to clog a hand, and one that all start with
    // needs no buyers.
    if (held.isPresent()
        && (card.copies() > 0
            || card.supply() > 0
            || decks.stream().anyMatch(deck -> deck.copies(card.id()) > 0))) {
      String text =
          " is played in " + withInterval(held.get()) + " of the turns in which it is held";
      return deadFlag(card, text + comparedWith(usualPlayed), Kind.PLAYED_WHEN_HELD);
    } else if (offered.isPresent() && card.copies() == 0) {
      String text = " is taken " + withInterval(offered.get()) + " of the times that it is offered";
      return deadFlag(card, text + comparedWith(usualTaken), Kind.TAKEN_WHEN_OFFERED);
    } else if (games >= GAMES_TO_MISS_A_CARD
        && (decks.isEmpty() || card.supply() > 0)
        && figure(Kind.APPEARS, card).isEmpty()) {
      return deadFlag(card, " never came into any game.", Kind.TAKEN_WHEN_OFFERED);
    }
    return Optional.empty();
  }

  private Optional<Flag> deadFlag(CardKind card, String why, Kind exampleOf) {
    return Optional.of(flag(Flag.Kind.DEAD, card, card.name() + why, exampleOf));
  }

  private Optional<Flag> stalling() {
    Optional<Figure> loops =
        totals.figure(Measure.of(Kind.LOOPS)).filter(rate -> rate.low() > STALLING);
    Optional<Figure> late =
        totals.figure(Measure.of(Kind.TURN_LIMIT)).filter(rate -> rate.low() > STALLING);
    List<CardKind> blamed = loops.map(this::inMostLoops).orElse(List.of());
    StringJoiner evidence = new StringJoiner(" ");
    if (loops.isPresent()) {
      String names = blamed.stream().map(CardKind::name).collect(Collectors.joining(", "));
      String with = blamed.isEmpty() ? "" : ", mostly with " + names;
      evidence.add(
          "Play goes round in a loop in " + withInterval(loops.get()) + " of games" + with + ".");
    }
    late.ifPresent(
        rate -> evidence.add("The turn limit ends " + withInterval(rate) + " of games."));
    List<String> ids = blamed.stream().map(CardKind::id).toList();
    return loops
        .or(() -> late)
        .map(rate -> totals.examples(rate.measure()))
        .map(examples -> new Flag(Flag.Kind.STALLING, ids, evidence.toString(), examples));
  }

  private List<CardKind> inMostLoops(Figure loops) {
    return cards.stream()
        .filter(card -> 2 * totals.count(Measure.of(Kind.IN_LOOP, card.id())) > loops.count())
        .toList();
  }

  private Flag flag(Flag.Kind kind, CardKind card, String text, Kind exampleOf) {
    return new Flag(
        kind, List.of(card.id()), text, totals.examples(Measure.of(exampleOf, card.id())));
  }

  private Optional<Figure> figure(Kind kind, CardKind card) {
    return totals.figure(Measure.of(kind, card.id()));
  }

  /** The mean of the cards' own rates, so that one that clogs every hand counts only once. */
  private double averageRate(Kind kind) {
    return cards.stream()
        .flatMap(card -> figure(kind, card).stream())
        .mapToDouble(Figure::value)
        .average()
        .orElse(0);
  }

  private static String withInterval(Figure figure) {
    return figure.valueText() + " (" + figure.intervalText() + ")";
  }

  private static String comparedWith(double usual) {
    return "; the average card, " + Math.round(usual * 100) + "%.";
  }
}

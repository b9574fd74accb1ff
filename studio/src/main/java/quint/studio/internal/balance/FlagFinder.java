package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.PlayerSet;
import quint.studio.internal.balance.Measure.Kind;

/** Raises a flag for each broken {@link Limit}, and words the evidence. */
final class FlagFinder {
  private static final int GAMES_TO_MISS_A_CARD = 200;

  private final BalanceTotals totals;
  private final BalanceLimits limits;
  private final List<CardKind> cards;
  private final List<Deck> decks;
  private final List<PlayerSet> sides;
  private final long games;

  FlagFinder(Pack pack, List<Deck> decks, BalanceTotals totals, BalanceLimits limits) {
    this.decks = decks;
    this.totals = totals;
    this.limits = limits;
    this.cards =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    this.sides = Sides.of(pack.rules().components());
    this.games = totals.tally().games();
  }

  List<Flag> all() {
    List<Flag> flags = new ArrayList<>();
    seat().ifPresent(flags::add);
    decks.forEach(deck -> broken(limits.of(deck)).forEach(wins -> flags.add(uneven(deck, wins))));
    cards.forEach(
        card ->
            broken(limits.dominance(card))
                .limit(1)
                .forEach(wins -> flags.add(dominant(card, wins))));
    cards.forEach(card -> dead(card).ifPresent(flags::add));
    stalling().ifPresent(flags::add);
    return List.copyOf(flags);
  }

  private static Stream<Figure> broken(Stream<Limit> some) {
    return some.filter(Limit::isBroken).map(Limit::figure);
  }

  /** Of two sides, the one that is ahead is named. */
  private Optional<Flag> seat() {
    double even = limits.evenSeat();
    return broken(limits.seats().filter(limit -> sides.size() > 2 || limit.leansHigh()))
        .max(Comparator.comparingDouble(wins -> Math.abs(wins.value() - even)))
        .map(
            wins -> {
              int seat = wins.measure().number();
              String who =
                  sides.size() == 2 && sides.get(0).players().size() == 1
                      ? (seat == 0 ? "The first player" : "The second player")
                      : "Seat " + (seat + 1);
              String text =
                  "%s wins %s of decided games, where %d%% would be even."
                      .formatted(who, withInterval(wins), Math.round(100 * even));
              return new Flag(Flag.Kind.SEAT, List.of(), text, List.of());
            });
  }

  private Flag uneven(Deck deck, Figure wins) {
    boolean strong = wins.value() > 1.0 / sides.size();
    String text =
        "The deck %s wins %s%s of decided games."
            .formatted(deck.name(), strong ? "" : "only ", withInterval(wins));
    return new Flag(
        Flag.Kind.UNEVEN,
        List.of(),
        deck.id(),
        text,
        strong ? totals.examples(wins.measure()) : List.of());
  }

  private Flag dominant(CardKind card, Figure wins) {
    if (wins.measure().kind() == Kind.WINS_WHEN_DEALT) {
      GameCounts.Share others = limits.withoutIt(card).orElseThrow();
      String text =
          "Whoever is dealt %s wins %s of decided games, and whoever has it only in their deck %d%%."
              .formatted(
                  card.name(),
                  withInterval(wins),
                  Math.round(100.0 * others.count() / others.outOf()));
      return flag(Flag.Kind.DOMINANT, card, text, Kind.WINS_WHEN_DEALT);
    }
    String text =
        "Whoever plays %s%s wins %s of decided games"
            .formatted(
                card.name(),
                wins.measure().kind() == Kind.WINS_WHEN_PLAYED_MORE ? " more often" : "",
                withInterval(wins));
    if (!decks.isEmpty() && card.supply() == 0) {
      String usual = figure(Kind.WINS_WHEN_IN_DECK, card).orElseThrow().valueText();
      return flag(
          Flag.Kind.DOMINANT,
          card,
          text + ", and the decks that have it " + usual + ".",
          Kind.WINS_WHEN_PLAYED);
    }
    String even = sides.size() > 2 ? ", where 1 in " + sides.size() + " would be even" : "";
    return flag(Flag.Kind.DOMINANT, card, text + even + ".", Kind.WINS_WHEN_PLAYED_MORE);
  }

  private Optional<Flag> dead(CardKind card) {
    if (games >= GAMES_TO_MISS_A_CARD
        && (decks.isEmpty() || card.supply() > 0)
        && figure(Kind.APPEARS, card).isEmpty()
        && limits.use(card).noneMatch(Limit::isBroken)) {
      return Optional.of(
          flag(
              Flag.Kind.DEAD,
              card,
              card.name() + " never came into any game.",
              Kind.TAKEN_WHEN_OFFERED));
    }
    return broken(limits.use(card))
        .findFirst()
        .map(
            rate -> {
              Kind kind = rate.measure().kind();
              String how =
                  kind == Kind.PLAYED_WHEN_HELD
                      ? " is played in " + withInterval(rate) + " of the turns in which it is held"
                      : " is taken " + withInterval(rate) + " of the times that it is offered";
              String usual =
                  "; the average card, " + Math.round(limits.averageRate(kind) * 100) + "%.";
              return flag(Flag.Kind.DEAD, card, card.name() + how + usual, kind);
            });
  }

  private Optional<Flag> stalling() {
    List<Figure> rates = broken(limits.stalling()).toList();
    List<CardKind> blamed =
        rates.stream()
            .filter(rate -> rate.measure().kind() == Kind.LOOPS)
            .flatMap(this::inMostLoops)
            .toList();
    String with =
        blamed.isEmpty()
            ? ""
            : blamed.stream()
                .map(CardKind::name)
                .collect(Collectors.joining(", ", ", mostly with ", ""));
    String evidence =
        rates.stream()
            .map(
                rate ->
                    rate.measure().kind() == Kind.LOOPS
                        ? "Play goes round in a loop in "
                            + withInterval(rate)
                            + " of games"
                            + with
                            + "."
                        : "The turn limit ends " + withInterval(rate) + " of games.")
            .collect(Collectors.joining(" "));
    List<String> ids = blamed.stream().map(CardKind::id).toList();
    return rates.stream()
        .findFirst()
        .map(rate -> new Flag(Flag.Kind.STALLING, ids, evidence, totals.examples(rate.measure())));
  }

  private Stream<CardKind> inMostLoops(Figure loops) {
    return cards.stream()
        .filter(card -> 2 * totals.count(Measure.of(Kind.IN_LOOP, card.id())) > loops.count());
  }

  private Flag flag(Flag.Kind kind, CardKind card, String text, Kind exampleOf) {
    return new Flag(
        kind, List.of(card.id()), text, totals.examples(Measure.of(exampleOf, card.id())));
  }

  private Optional<Figure> figure(Kind kind, CardKind card) {
    return totals.figure(Measure.of(kind, card.id()));
  }

  private static String withInterval(Figure figure) {
    return figure.valueText() + " (" + figure.intervalText() + ")";
  }
}

package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.studio.internal.balance.Measure.Kind;

/** Finds what to flag. A threshold must be cleared by the whole of an interval. */
final class FlagFinder {
  private static final double DOMINANT_WHEN_PLAYED = 0.65;
  private static final double DOMINANT_WHEN_AHEAD = 0.75;

  /** A card is dead below this part of the rate at which the pack's cards are used. */
  private static final double DEAD = 0.2;

  private static final double STALLING = 0.05;
  private static final int GAMES_TO_MISS_A_CARD = 200;

  private final BalanceTotals ledger;
  private final List<CardKind> cards;
  private final boolean evenPlayers;
  private final long games;
  private final double usualPlayed;
  private final double usualTaken;

  /** Between uneven players, a card's wins would only show who likes to play it. */
  FlagFinder(Pack pack, BalanceTotals ledger, boolean evenPlayers) {
    this.ledger = ledger;
    this.cards =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    this.evenPlayers = evenPlayers;
    this.games = ledger.tally().games();
    this.usualPlayed = overAllCards(Kind.PLAYED_WHEN_HELD);
    this.usualTaken = overAllCards(Kind.TAKEN_WHEN_OFFERED);
  }

  List<Flag> all() {
    return Stream.of(
            cards.stream().map(this::dominant),
            cards.stream().map(this::dead),
            Stream.of(stalling()))
        .flatMap(flags -> flags)
        .flatMap(Optional::stream)
        .toList();
  }

  /** A card that is seldom played but then wins is a finisher, not a dominant card. */
  private Optional<Flag> dominant(CardKind card) {
    if (!evenPlayers
        || figure(Kind.PLAYED_WHEN_HELD, card)
            .filter(rate -> rate.high() < usualPlayed)
            .isPresent()) {
      return Optional.empty();
    }
    return figure(Kind.WINS_WHEN_PLAYED, card)
        .filter(wins -> wins.low() > DOMINANT_WHEN_PLAYED)
        .map(wins -> "Whoever plays " + card.name() + " wins " + told(wins) + " of decided games.")
        .or(
            () ->
                figure(Kind.WINS_WHEN_PLAYED_MORE, card)
                    .filter(wins -> wins.low() > DOMINANT_WHEN_AHEAD)
                    .map(
                        wins ->
                            "Whoever plays "
                                + card.name()
                                + " more often wins "
                                + told(wins)
                                + " of decided games."))
        .map(text -> flag(Flag.Kind.DOMINANT, card, text, Kind.WINS_WHEN_PLAYED_MORE));
  }

  private Optional<Flag> dead(CardKind card) {
    Optional<Figure> offered =
        figure(Kind.TAKEN_WHEN_OFFERED, card).filter(rate -> rate.high() < DEAD * usualTaken);
    Optional<Figure> held =
        figure(Kind.PLAYED_WHEN_HELD, card).filter(rate -> rate.high() < DEAD * usualPlayed);
    // A card that only abilities create may be meant to clog a hand, and one that all start with
    // needs no buyers.
    if (held.isPresent() && (card.copies() > 0 || card.supply() > 0)) {
      String text = " is played in " + told(held.get()) + " of the turns in which it is held";
      return Optional.of(
          flag(
              Flag.Kind.DEAD,
              card,
              card.name() + text + against(usualPlayed),
              Kind.PLAYED_WHEN_HELD));
    } else if (offered.isPresent() && card.copies() == 0) {
      String text = " is taken " + told(offered.get()) + " of the times that it is offered";
      return Optional.of(
          flag(
              Flag.Kind.DEAD,
              card,
              card.name() + text + against(usualTaken),
              Kind.TAKEN_WHEN_OFFERED));
    } else if (games >= GAMES_TO_MISS_A_CARD && figure(Kind.APPEARS, card).isEmpty()) {
      return Optional.of(
          flag(
              Flag.Kind.DEAD,
              card,
              card.name() + " never came into any game.",
              Kind.TAKEN_WHEN_OFFERED));
    }
    return Optional.empty();
  }

  private Optional<Flag> stalling() {
    Optional<Figure> loops =
        ledger.figure(Measure.of(Kind.LOOPS)).filter(rate -> rate.low() > STALLING);
    Optional<Figure> late =
        ledger.figure(Measure.of(Kind.TURN_LIMIT)).filter(rate -> rate.low() > STALLING);
    List<String> evidence = new ArrayList<>();
    List<CardKind> blamed = loops.map(this::inMostLoops).orElse(List.of());
    loops.ifPresent(
        rate ->
            evidence.add(
                "Play goes round in a loop in "
                    + told(rate)
                    + " of games"
                    + (blamed.isEmpty() ? "" : ", mostly with ")
                    + blamed.stream().map(CardKind::name).collect(Collectors.joining(", "))
                    + "."));
    late.ifPresent(rate -> evidence.add("The turn limit ends " + told(rate) + " of games."));
    return loops
        .or(() -> late)
        .map(
            rate ->
                new Flag(
                    Flag.Kind.STALLING,
                    blamed.stream().map(CardKind::id).toList(),
                    String.join(" ", evidence),
                    ledger.examples(rate.measure())));
  }

  private List<CardKind> inMostLoops(Figure loops) {
    return cards.stream()
        .filter(card -> 2 * ledger.count(Measure.of(Kind.IN_LOOP, card.id())) > loops.count())
        .toList();
  }

  private Flag flag(Flag.Kind kind, CardKind card, String text, Kind shownBy) {
    return new Flag(
        kind, List.of(card.id()), text, ledger.examples(Measure.of(shownBy, card.id())));
  }

  private Optional<Figure> figure(Kind kind, CardKind card) {
    return ledger.figure(Measure.of(kind, card.id()));
  }

  /** The mean of the cards' own rates, so that one that clogs every hand counts only once. */
  private double overAllCards(Kind kind) {
    return cards.stream()
        .flatMap(card -> figure(kind, card).stream())
        .mapToDouble(Figure::value)
        .average()
        .orElse(0);
  }

  private static String told(Figure figure) {
    return figure.valueText() + " (" + figure.intervalText() + ")";
  }

  private static String against(double usual) {
    return "; the average card, " + Math.round(usual * 100) + "%.";
  }
}

package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.studio.internal.balance.Measure.Kind;
import quint.studio.internal.balance.SweepReport.Verdict;

/**
 * Decides which limits bear on a swept number, and judges each setting by them. A card answers for
 * itself and for its decks. It answers for the other decks, the seats and stalling only if its
 * number decides them: it really changes them, and they are fine at some setting. Otherwise a first
 * player's advantage would rule out every cost.
 */
final class SweepJudge {
  /** With fewer, an interval can be narrow by luck. */
  private static final int GAMES_TO_CALL_IT_BALANCED = 100;

  private final Optional<CardKind> card;
  private final BalanceReport first;
  private final boolean judges;
  private final List<Deck> decks;
  private final boolean countsSeats;
  private final boolean countsStalling;
  private final boolean sparesTheCard;

  /** The ways in which some game has stalled. */
  private final Set<Measure> stalls;

  SweepJudge(PackNumber number, List<BalanceReport.Comparison> played) {
    card = number.card();
    first = played.get(0).other();
    judges = first.run().isEven() && first.evenShare() < 1;
    Set<Measure> changed =
        played.stream()
            .flatMap(setting -> setting.differences().stream())
            .filter(Difference::real)
            .map(Difference::measure)
            .collect(Collectors.toSet());
    List<BalanceReport> reports = played.stream().map(BalanceReport.Comparison::other).toList();
    Predicate<Function<BalanceReport, Stream<Limit>>> counts =
        limits ->
            card.isEmpty()
                || (reports.stream()
                        .flatMap(limits)
                        .anyMatch(limit -> changed.contains(limit.figure().measure()))
                    && reports.stream()
                        .anyMatch(report -> limits.apply(report).allMatch(Limit::looksKept)));
    decks =
        first.decks().decks().stream()
            .filter(deck -> has(deck) || counts.test(report -> report.limits().of(deck)))
            .toList();
    sparesTheCard =
        card.isPresent()
            && reports.stream().anyMatch(report -> report.limits().isSeldomPlayed(card.get()));
    countsSeats = counts.test(SweepJudge::seats);
    countsStalling = counts.test(report -> report.limits().stalling());
    stalls =
        reports.stream()
            .flatMap(report -> report.limits().stalling())
            .map(Limit::figure)
            .filter(rate -> rate.count() > 0)
            .map(Figure::measure)
            .collect(Collectors.toSet());
  }

  SweepReport.Setting setting(String value, BalanceReport.Comparison played) {
    BalanceReport report = played.other();
    List<Limit> limits = judges ? limits(report) : List.of();
    List<String> faults = reasons(limits.stream().filter(Limit::isBroken), "is");
    List<String> doubts = reasons(limits.stream().filter(limit -> !limit.isKept()), "may be");
    if (card.isPresent() && report.figure(Measure.of(Kind.APPEARS, card.get().id())).isEmpty()) {
      List<String> absent = List.of(card.get().name() + " came into no game");
      boolean flagged =
          report.flags().stream().anyMatch(flag -> flag.kind() == Flag.Kind.DEAD && counts(flag));
      faults = flagged ? absent : faults;
      doubts = absent;
    }
    Verdict verdict =
        !judges
            ? Verdict.UNJUDGED
            : !faults.isEmpty()
                ? Verdict.UNBALANCED
                : doubts.isEmpty() && report.tally().games() >= GAMES_TO_CALL_IT_BALANCED
                    ? Verdict.BALANCED
                    : Verdict.UNCLEAR;
    return new SweepReport.Setting(
        value,
        report,
        played.differences(),
        limits,
        verdict,
        !judges ? List.of() : faults.isEmpty() ? doubts : faults);
  }

  private List<Limit> limits(BalanceReport report) {
    BalanceLimits all = report.limits();
    return Stream.of(
            card.flatMap(own -> report.pack().rules().components().kind(own.id())).stream()
                .flatMap(own -> Stream.concat(all.dominance(own), all.use(own))),
            decks.stream().flatMap(all::of),
            seats(report).filter(limit -> countsSeats),
            all.stalling().filter(limit -> countsStalling))
        .flatMap(some -> some)
        .toList();
  }

  /** Between two players, a report gives only the first one's wins. */
  private static Stream<Limit> seats(BalanceReport report) {
    return report.run().entrants().size() != 2
        ? report.limits().seats()
        : report
            .limits()
            .seats()
            .limit(1)
            .map(
                seat ->
                    new Limit(
                        seat.flag(),
                        report.figure(Measure.of(Kind.FIRST_PLAYER_WINS)).orElseThrow(),
                        seat.least(),
                        seat.most()));
  }

  private List<String> reasons(Stream<Limit> limits, String verb) {
    return limits
        .map(
            limit -> {
              Measure measure = limit.figure().measure();
              String subject = measure.decks().isEmpty() ? measure.card() : measure.option();
              return words(
                  limit.flag(), subject, verb, limit.leansHigh() ? "too strong" : "too weak");
            })
        .distinct()
        .toList();
  }

  /** The flags of a setting that its verdict leaves out, each in a few words. */
  Stream<String> otherFlags(SweepReport.Setting setting) {
    return setting.report().flags().stream()
        .filter(flag -> !judges || !counts(flag))
        .map(flag -> words(flag.kind(), flag.subject(), "is", "uneven"));
  }

  private boolean counts(Flag flag) {
    return switch (flag.kind()) {
      case DOMINANT, DEAD -> isSwept(flag.subject());
      case UNEVEN -> decks.stream().anyMatch(deck -> deck.id().equals(flag.deck()));
      case SEAT -> countsSeats;
      case STALLING -> countsStalling;
    };
  }

  private String words(Flag.Kind flag, String subject, String verb, String ofDeck) {
    return switch (flag) {
      case DOMINANT, DEAD ->
          English.words(
              first.pack().rules().components().kind(subject).map(CardKind::name).orElse(subject),
              verb,
              flag.id());
      case UNEVEN -> English.words("the deck", first.deck(subject), verb, ofDeck);
      case SEAT -> English.words("a seat", verb, "favoured");
      case STALLING -> English.words("play", verb, "stalling");
    };
  }

  /**
   * Whether a figure gets a chart. A card that only one deck has also gets that deck's match-ups.
   */
  boolean isCharted(Measure measure) {
    List<Deck> own = decks.stream().filter(this::has).toList();
    return switch (measure.kind()) {
      case PLAYED_WHEN_HELD,
          TAKEN_WHEN_OFFERED,
          WINS_WHEN_DEALT,
          WINS_WHEN_PLAYED,
          WINS_WHEN_PLAYED_MORE ->
          isSwept(measure.card());
      case DECK_WINS -> decks.stream().anyMatch(deck -> deck.id().equals(measure.option()));
      case MATCHUP_WINS ->
          own.size() == 1
              && first.decks().decks().size() > 2
              && measure.decks().get(0).equals(own.get(0).id());
      case FIRST_PLAYER_WINS, SEAT_WINS, TURNS -> true;
      case LOOPS, TURN_LIMIT -> countsStalling && stalls.contains(measure);
      case A_WINS -> !judges;
      case ENTRANT_WINS, ENTRANT_SCORE -> !judges && measure.number() == 0;
      default -> false;
    };
  }

  String meaning() {
    if (!judges) {
      return "No setting is called balanced or not, since that takes equal players on at least two sides.";
    }
    List<String> counted = new ArrayList<>();
    card.ifPresent(
        own ->
            counted.add(
                own.name() + " is neither dominant (winning too often) nor dead (hardly used)"));
    if (!decks.isEmpty()) {
      counted.add(
          (decks.size() == 1
                  ? "the deck " + decks.get(0).name() + " wins"
                  : "the decks "
                      + English.list(decks.stream().map(Deck::name).toList(), "")
                      + " each win")
              + " a fair share of "
              + (decks.size() == 1 ? "its" : "their")
              + " match-ups");
    }
    List<String> leftOut = new ArrayList<>();
    if (countsSeats) {
      counted.add("no seat is favoured");
    } else {
      leftOut.add("the seats");
    }
    if (countsStalling) {
      counted.add("play seldom stalls");
    } else {
      leftOut.add("stalling");
    }
    String last = counted.remove(counted.size() - 1);
    return English.words(
        "Balanced means that "
            + (counted.isEmpty() ? "" : String.join(", ", counted) + ", and ")
            + last
            + ".",
        "The games must show it: each whole interval must be clear of the shaded part of its chart, where a report raises a flag.",
        sparesTheCard
            ? "Where the card is played less than the average one, its wins have no limit, which spares a rare finisher."
            : "",
        leftOut.isEmpty()
            ? ""
            : English.capital(English.list(leftOut, ""))
                + (countsSeats ? " is" : " are")
                + " left out, as this number is not seen to decide "
                + (countsSeats ? "it." : "them."));
  }

  private boolean has(Deck deck) {
    return card.filter(own -> deck.copies(own.id()) > 0).isPresent();
  }

  private boolean isSwept(String id) {
    return card.filter(own -> own.id().equals(id)).isPresent();
  }
}

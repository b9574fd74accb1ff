package quint.ai.internal.reasons;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.ai.Move;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/**
 * Finds the unseen card whose play does a mover most harm, short of losing. It compares the deals
 * in which a card is played with the rest, and names what is different on the table in them.
 */
public final class SetbackFinder {
  private static final int FEWEST_DEALS = 5;

  /** A card that is played less often is not worth a warning. */
  private static final double LEAST_SHARE = 0.05;

  /** Many cards are tried, so a gap must be this many standard errors to be more than luck. */
  private static final double SIGNIFICANT = 3.5;

  /** A card's going somewhere is told if it is this much likelier. */
  private static final double USUALLY = 0.7;

  /** A smaller change of a counter or a distance is everyday play. */
  private static final double LEAST_GAP = 1.5;

  private final List<Sequel> sequels;
  private final PlayerId mover;
  private final Phrasing words;
  private final List<Set<Located>> played;

  public SetbackFinder(List<Sequel> sequels, PlayerId mover, Phrasing words) {
    this.sequels =
        sequels.stream().filter(sequel -> Math.abs(sequel.standing()) < Move.WIN).toList();
    this.mover = mover;
    this.words = words;
    this.played = this.sequels.stream().map(sequel -> sequel.played(mover)).toList();
  }

  /** A number in the deals in which a card is played, and in the others. */
  private record Split(double with, double without, double error, double spread, double share) {
    double gap() {
      return with - without;
    }

    /** Whether the gap is no luck, and stands out from how the number varies anyway. */
    boolean isClear() {
      return share >= LEAST_SHARE && Math.abs(gap()) > Math.max(SIGNIFICANT * error, spread);
    }
  }

  /** Empty unless some card does harm that shows. */
  public Optional<Threat> find() {
    if (sequels.stream().map(Sequel::isRedealt).distinct().count() > 1) {
      // What differs then is mostly that one table has been cleared.
      return Optional.empty();
    }
    Map<String, Split> harms = new LinkedHashMap<>();
    played.stream()
        .flatMap(Set::stream)
        .map(Located::card)
        .distinct()
        .forEach(card -> harms.put(card, split(card, Sequel::standing)));
    return harms.entrySet().stream()
        .filter(harm -> harm.getValue().gap() < 0 && harm.getValue().isClear())
        .sorted(Comparator.comparingDouble(harm -> harm.getValue().gap() * harm.getValue().share()))
        .flatMap(harm -> threat(harm.getKey(), harm.getValue().share()).stream())
        .findFirst();
  }

  /**
   * Whether this move does clearly better than another in the deals in which the other is set back.
   *
   * @param own this move's sequels, deal by deal
   * @param other the other's
   */
  public static boolean isAvoided(
      Threat setback, List<Sequel> own, List<Sequel> other, PlayerId mover) {
    Map<Boolean, List<Integer>> deals =
        IntStream.range(0, other.size())
            .boxed()
            .filter(deal -> Math.abs(other.get(deal).standing()) < Move.WIN)
            .collect(
                Collectors.partitioningBy(
                    deal -> !Collections.disjoint(other.get(deal).played(mover), setback.cards())));
    List<Integer> hit = deals.getOrDefault(true, List.of());
    double spared = standing(other, deals.getOrDefault(false, List.of()));
    return standing(own, hit) > (standing(other, hit) + spared) / 2;
  }

  private static double standing(List<Sequel> sequels, List<Integer> deals) {
    return deals.stream()
        .mapToInt(deal -> sequels.get(deal).standing())
        .sorted()
        .skip(deals.size() / 2)
        .findFirst()
        .orElse(0);
  }

  private Optional<Threat> threat(String card, double chance) {
    List<Located> from =
        played.stream()
            .flatMap(Set::stream)
            .filter(each -> each.card().equals(card))
            .distinct()
            .toList();
    String cause =
        from.size() > 1
            ? words.card(card) + " is played"
            : words.does(Objects.requireNonNull(from.get(0).pile().holder()), "play")
                + " "
                + words.card(card);
    return counterChange(card)
        .or(() -> cardChange(card))
        .or(() -> distanceChange(card))
        .map(
            effect ->
                new Threat(
                    false,
                    from,
                    chance,
                    "is set back if " + cause + " (" + Phrasing.percent(chance) + "): " + effect));
  }

  private Optional<String> counterChange(String card) {
    return words.box().kinds().stream()
        .filter(
            kind ->
                kind.role() == CardKind.Role.COUNTER
                    && words.box().counter(kind.id()).type() == CounterRule.Type.NUMBER
                    && words.box().counter(kind.id()).shown())
        .filter(
            kind ->
                words.box().startingPiles(kind).stream().anyMatch(pile -> pile.holder() != null))
        .flatMap(
            kind ->
                numberChange(
                    words.whose(mover) + " " + kind.name(),
                    split(card, sequel -> sequel.table().counter(mover, kind.id()).orElse(0)))
                    .stream())
        .findFirst();
  }

  /** A card that comes to a pile of the mover's side, or is gone from their board. */
  private Optional<String> cardChange(String card) {
    List<Pile> own =
        words.box().piles().stream()
            .filter(
                pile -> pile.holder() != null && words.box().team(mover).includes(pile.holder()))
            .filter(pile -> !Set.of(Zone.HAND, Zone.DECK).contains(words.box().rule(pile).like()))
            .toList();
    return sequels.stream()
        .flatMap(
            sequel ->
                own.stream()
                    .flatMap(
                        pile ->
                            sequel.table().row(pile).stream()
                                .map(each -> new Located(pile, each.id()))))
        .distinct()
        .map(
            place ->
                Map.entry(
                    place,
                    split(
                            card,
                            sequel ->
                                sequel.table().row(place.pile()).stream()
                                    .filter(each -> each.id().equals(place.card()))
                                    .count())
                        .gap()))
        .filter(
            change ->
                change.getValue() >= USUALLY
                    || (change.getValue() <= -USUALLY && change.getKey().pile().is(Zone.BOARD)))
        .max(Comparator.comparingDouble(change -> Math.abs(change.getValue())))
        .map(
            change ->
                words.card(change.getKey().card())
                    + (change.getValue() > 0
                        ? " ends up " + words.in(change.getKey().pile())
                        : " leaves " + words.pile(change.getKey().pile())));
  }

  /** Beyond a basic table, the others' distances may count their unseen cards. */
  private Optional<String> distanceChange(String card) {
    return words.box().players().stream()
        .filter(player -> player == mover || words.box().isBasic())
        .flatMap(
            player -> {
              Split split = split(card, sequel -> sequel.distances().of(player));
              return split.gap() > 0 == words.box().team(mover).includes(player)
                  ? numberChange(words.whose(player) + " distance from the goal", split).stream()
                  : Stream.empty();
            })
        .findFirst();
  }

  private static Optional<String> numberChange(String name, Split split) {
    return split.isClear() && Math.abs(split.gap()) >= LEAST_GAP
        ? Optional.of(
            name
                + " is then about "
                + Math.round(split.with())
                + ", not "
                + Math.round(split.without()))
        : Optional.empty();
  }

  private Split split(String card, ToDoubleFunction<Sequel> number) {
    Sample with = new Sample();
    Sample without = new Sample();
    for (int deal = 0; deal < sequels.size(); deal++) {
      (played.get(deal).stream().anyMatch(each -> each.card().equals(card)) ? with : without)
          .add(number.applyAsDouble(sequels.get(deal)));
    }
    double error =
        Math.min(with.count(), without.count()) < FEWEST_DEALS
            ? Double.POSITIVE_INFINITY
            : Math.hypot(with.error(), without.error());
    return new Split(
        with.mean(),
        without.mean(),
        error,
        without.deviation(),
        (double) with.count() / sequels.size());
  }
}

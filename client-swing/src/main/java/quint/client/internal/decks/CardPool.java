package quint.client.internal.decks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.client.internal.table.CardPainter;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/** The cards that a pack allows in decks, the cheapest first, and the ways to look through them. */
final class CardPool {
  /** The cost curve's last bar stands for every higher cost too. */
  private static final int BARS = 8;

  final DeckRules rules;
  final CardPainter painter;

  private final List<Entry> cards;
  private final String costName;
  private final List<CardNumber> keywords;

  /** A card with what the deck rules say of it. */
  record Entry(Card card, DeckRules.Limit limit, int cost) {
    String id() {
      return card.id();
    }
  }

  /** Some of the cards, which may depend on the deck that is being built. */
  record Filter(String name, BiPredicate<Deck, Entry> test) {}

  CardPool(Pack pack) {
    Components box = pack.rules().components();
    rules = DeckRules.of(pack).orElseThrow();
    painter = new CardPainter(pack);
    keywords =
        box.cardNumbers().stream()
            .filter(number -> number.role() == CardNumber.Role.KEYWORD && !number.text().isEmpty())
            .toList();
    Optional<String> cost =
        Stream.concat(Stream.of("cost"), pack.presentation().shownConstants().stream())
            .filter(
                name -> box.kinds().stream().anyMatch(kind -> kind.constants().containsKey(name)))
            .findFirst();
    costName =
        cost.map(English::spaced).orElse(box.hasValues() ? pack.presentation().valueName() : "");
    cards =
        rules.cards().stream()
            .map(
                limit -> {
                  CardKind kind = box.kind(limit.id()).orElseThrow();
                  return new Entry(
                      Card.of(kind),
                      limit,
                      cost.map(name -> kind.constants().getOrDefault(name, 0))
                          .orElse(kind.value()));
                })
            .sorted(Comparator.comparingInt(Entry::cost))
            .toList();
  }

  /** A deck's cards, even those that it shouldn't have. */
  List<Entry> in(Deck deck) {
    return cards.stream().filter(card -> deck.copies(card.id()) > 0).toList();
  }

  /**
   * The cards that pass a filter, and have each typed word in their name, numbers, tags or text.
   */
  List<Entry> matching(Deck deck, Filter filter, String typed) {
    List<String> words = List.of(Names.normal(typed).split("-"));
    return allowed()
        .filter(card -> filter.test().test(deck, card))
        .filter(
            card ->
                words.stream()
                    .allMatch(Names.normal(describe(card) + " " + labels(card))::contains))
        .toList();
  }

  List<Filter> filters() {
    List<Filter> filters = new ArrayList<>(List.of(new Filter("All cards", (deck, card) -> true)));
    if (!rules.factions().isEmpty()) {
      filters.add(new Filter("Fit this deck", this::fits));
      rules
          .factions()
          .forEach(
              faction ->
                  filters.add(
                      new Filter(
                          English.title(faction),
                          (deck, card) -> card.limit().factions().contains(faction))));
      if (allowed().anyMatch(card -> card.limit().factions().isEmpty())) {
        filters.add(new Filter("Neutral", (deck, card) -> card.limit().factions().isEmpty()));
      }
    }
    allowed()
        .flatMap(card -> card.card().kind().tags().stream())
        .distinct()
        .filter(tag -> !rules.factions().contains(tag))
        .sorted()
        .forEach(
            tag ->
                filters.add(
                    new Filter(
                        English.title(tag),
                        (deck, card) -> card.card().kind().tags().contains(tag))));
    filters.add(new Filter("In this deck", (deck, card) -> deck.copies(card.id()) > 0));
    return List.copyOf(filters);
  }

  /** Whether a card is in a deck, or could be without a faction too many. */
  boolean fits(Deck deck, Entry card) {
    return deck.copies(card.id()) > 0 || rules.hasRoomFor(deck, card.limit());
  }

  /** A card's name, numbers and text. */
  String describe(Entry card) {
    return English.words(painter.describe(card.card()) + ".", card.card().kind().text());
  }

  /** What each keyword means that a card has or speaks of. */
  List<String> reminders(Entry card) {
    CardKind kind = card.card().kind();
    return keywords.stream()
        .filter(keyword -> keyword.printedOn(kind) > 0 || kind.text().contains(keyword.name()))
        .map(keyword -> keyword.name() + ": " + keyword.text())
        .toList();
  }

  /** Its factions and its other tags. */
  String labels(Entry card) {
    return Stream.concat(card.limit().factions().stream(), card.card().kind().tags().stream())
        .distinct()
        .map(English::spaced)
        .collect(Collectors.joining(", "));
  }

  /** Such as "30 cards, Flock". */
  String summary(Deck deck) {
    return Stream.concat(
            Stream.of(English.count(deck.size(), "card")),
            rules.factionsOf(deck).stream().map(English::title))
        .collect(Collectors.joining(", "));
  }

  /** What the curve counts cards by. Empty if they have no number. */
  String costName() {
    return costName;
  }

  /** By a label for each cost, how many of a deck's cards have it. */
  Map<String, Integer> curve(Deck deck) {
    IntSummaryStatistics costs = allowed().mapToInt(Entry::cost).summaryStatistics();
    // Costs in tens or hundreds share their bars.
    int step =
        (costs.getMax() - costs.getMin()) / (2 * BARS) > 0
            ? (costs.getMax() - costs.getMin()) / BARS + 1
            : 1;
    Map<String, Integer> curve = new LinkedHashMap<>();
    for (int bar = 0; bar < BARS && costs.getMin() + bar * step <= costs.getMax(); bar++) {
      int from = costs.getMin() + bar * step;
      int to = bar == BARS - 1 ? costs.getMax() : from + step - 1;
      curve.put(
          from + (step == 1 && to > from ? "+" : ""),
          in(deck).stream()
              .filter(card -> card.cost() >= from && card.cost() <= to)
              .mapToInt(card -> deck.copies(card.id()))
              .sum());
    }
    return curve;
  }

  private Stream<Entry> allowed() {
    return cards.stream().filter(card -> card.limit().most() > 0);
  }
}

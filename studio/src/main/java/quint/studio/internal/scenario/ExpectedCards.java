package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.WrittenCard;

/** What one collection should hold: a whole list, or some facts about it. */
final class ExpectedCards {
  private static final List<String> FACTS = List.of("has", "lacks", "size", "starts", "ends");
  static final String MARKERS = "markers";

  private final Pile pile;
  private final String key;
  private final Rules rules;
  private final CardNames names;
  private final Problems problems;
  private final Set<String> numbersAsked = new HashSet<>();
  private final List<Function<Table, List<String>>> checks = new ArrayList<>();

  ExpectedCards(@Nullable PlayerId holder, Node.Entry entry, Rules rules, Problems problems) {
    this.key = entry.name();
    this.pile = key.equals(MARKERS) ? Pile.of(holder, Zone.BOARD) : new Pile(holder, key);
    this.rules = rules;
    this.names = new CardNames(rules.components());
    this.problems = problems;
    if (entry.value() instanceof Node.Mapping facts) {
      facts.fields(problems, FACTS);
      facts.entries().forEach(fact -> problems.attempt(() -> readFact(fact.name(), fact.value())));
      if (facts.entries().isEmpty()) {
        problems.add(facts.spot().problem("nothing is expected here. An empty collection is []."));
      }
    } else {
      readList(entry.value());
    }
  }

  List<String> differences(Table table) {
    return checks.stream().flatMap(check -> check.apply(table).stream()).toList();
  }

  private void expect(Node node, String expected, Predicate<Table> holds) {
    String what = pile.holderId() + "'s " + key;
    checks.add(
        table ->
            holds.test(table)
                ? List.of()
                : Mismatch.of(
                    what,
                    node,
                    expected,
                    all(table).stream()
                        .map(place -> CardPattern.describe(rules, table, place, numbersAsked))
                        .toList()));
  }

  /** A board's list need only name the markers that matter, and not how long an effect has left. */
  private void readList(Node node) {
    List<CardPattern> listed = patterns(node, true);
    List<CardPattern> cards =
        listed.stream().filter(card -> key.equals(MARKERS) || !card.isMarker()).toList();
    Zone like = rules.components().rule(pile).like();
    boolean inOrder = !key.equals(MARKERS) && (like == Zone.BOARD || like == Zone.DECK);
    expect(
        node,
        inWords(listed, true),
        table ->
            counted(table).size() == cards.size()
                && (!inOrder || matchAt(0, table, cards))
                && hasAll(table, listed));
  }

  private void readFact(String fact, Node node) {
    if (fact.equals("size")) {
      int size = node.integer(0, Integer.MAX_VALUE);
      expect(node, English.count(size, "card"), table -> counted(table).size() == size);
    } else if (FACTS.contains(fact)) {
      readCardsFact(fact, node);
    }
  }

  private void readCardsFact(String fact, Node node) {
    List<CardPattern> cards = patterns(node, false);
    if (node.items().isEmpty()) {
      throw node.error("nothing is expected here. Name some cards.");
    }
    String words = inWords(cards, false);
    switch (fact) {
      case "has" -> expect(node, "to have " + words, table -> hasAll(table, cards));
      case "lacks" ->
          expect(
              node,
              "to lack " + words,
              table -> cards.stream().noneMatch(card -> hasAll(table, List.of(card))));
      case "starts" -> expect(node, "to start with " + words, table -> matchAt(0, table, cards));
      default ->
          expect(
              node,
              "to end with " + words,
              table -> matchAt(counted(table).size() - cards.size(), table, cards));
    }
  }

  private List<CardPattern> patterns(Node list, boolean whole) {
    Components game = rules.components();
    List<CardPattern> cards = new ArrayList<>();
    for (Node item : names.items(list)) {
      problems.attempt(
          () ->
              cards.add(
                  new CardPattern(WrittenCard.read(item, names, game, problems), whole, game)));
    }
    cards.forEach(card -> numbersAsked.addAll(card.numbers()));
    return cards;
  }

  private String inWords(List<CardPattern> cards, boolean whole) {
    return cards.stream().map(card -> card.inWords(whole, rules.components())).toList().toString();
  }

  private List<Place> all(Table table) {
    return IntStream.range(
            key.equals(MARKERS) ? table.row(pile).size() : 0, table.cards(pile).size())
        .mapToObj(pile::at)
        .toList();
  }

  /** The cards that have a slot, unless markers are what is being looked at. */
  private List<Place> counted(Table table) {
    return key.equals(MARKERS) ? all(table) : all(table).subList(0, table.row(pile).size());
  }

  private boolean hasAll(Table table, List<CardPattern> cards) {
    return CardPattern.eachHasOne(
        cards, all(table), (card, place) -> card.fits(rules, table, place));
  }

  private boolean matchAt(int from, Table table, List<CardPattern> cards) {
    List<Place> found = counted(table);
    return from >= 0
        && from + cards.size() <= found.size()
        && IntStream.range(0, cards.size())
            .allMatch(at -> cards.get(at).fits(rules, table, found.get(from + at)));
  }
}

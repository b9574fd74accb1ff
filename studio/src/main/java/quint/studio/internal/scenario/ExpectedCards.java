package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.saves.internal.position.CardNames;

/** What one collection should hold: a whole list, or some facts about it. */
final class ExpectedCards {
  private static final List<String> FACTS = List.of("has", "lacks", "size", "starts", "ends");
  static final String MARKERS = "markers";

  /** A card that is looked for. Without "=", any value will do. */
  private record CardPattern(Card card, boolean anyValue) {
    /** In a whole list, a card without "=" must have its printed value, unless it is an effect. */
    CardPattern exact() {
      return new CardPattern(card, anyValue && card.kind().role() == CardKind.Role.EFFECT);
    }

    boolean is(Card other) {
      return card.id().equals(other.id()) && (anyValue || card.value() == other.value());
    }

    @Override
    public String toString() {
      return anyValue ? card.id() : card.id() + "=" + card.value();
    }
  }

  private final Pile pile;
  private final String key;
  private final Zone zone;
  private final CardNames names;
  private final Problems problems;
  private final List<Function<List<Card>, List<String>>> checks = new ArrayList<>();

  ExpectedCards(
      @Nullable PlayerId holder, Node.Entry entry, Components components, Problems problems) {
    this.key = entry.name();
    this.pile = key.equals(MARKERS) ? Pile.of(holder, Zone.BOARD) : new Pile(holder, key);
    this.zone = components.rule(pile).like();
    this.names = new CardNames(components);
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
    List<Card> found = key.equals(MARKERS) ? table.markers(pile) : table.cards(pile);
    return checks.stream().flatMap(check -> check.apply(found).stream()).toList();
  }

  private void expect(Node node, String expected, Predicate<List<Card>> holds) {
    String what = pile.holderId() + "'s " + key;
    checks.add(found -> holds.test(found) ? List.of() : Mismatch.of(what, node, expected, found));
  }

  /** A board's list need only name the markers that matter, and not how long an effect has left. */
  private void readList(Node node) {
    List<CardPattern> listed = patterns(node).stream().map(CardPattern::exact).toList();
    List<Card> cards = listed.stream().map(CardPattern::card).toList();
    List<String> counted = notation(counted(cards));
    boolean inOrder = !key.equals(MARKERS) && (zone == Zone.BOARD || zone == Zone.DECK);
    Predicate<List<String>> same =
        found -> inOrder ? counted.equals(found) : counted.size() == found.size();
    expect(
        node,
        cards.toString(),
        found -> hasAll(found, listed) && same.test(notation(counted(found))));
  }

  private void readFact(String fact, Node node) {
    if (fact.equals("size")) {
      int size = node.integer(0, Integer.MAX_VALUE);
      expect(node, size + (size == 1 ? " card" : " cards"), found -> counted(found).size() == size);
    } else if (FACTS.contains(fact)) {
      readCardsFact(fact, node);
    }
  }

  private void readCardsFact(String fact, Node node) {
    List<CardPattern> cards = patterns(node);
    if (node.items().isEmpty()) {
      throw node.error("nothing is expected here. Name some cards.");
    }
    switch (fact) {
      case "has" -> expect(node, "to have " + cards, found -> hasAll(found, cards));
      case "lacks" -> expect(node, "to lack " + cards, found -> hasNone(found, cards));
      case "starts" ->
          expect(node, "to start with " + cards, found -> matchAt(0, counted(found), cards));
      default -> expect(node, "to end with " + cards, found -> endsWith(counted(found), cards));
    }
  }

  private List<CardPattern> patterns(Node list) {
    List<CardPattern> cards = new ArrayList<>();
    for (Node item : names.items(list)) {
      problems.attempt(
          () -> cards.add(new CardPattern(names.card(item), !item.text().contains("="))));
    }
    return cards;
  }

  /** The cards that have a slot, unless markers are what is being looked at. */
  private List<Card> counted(List<Card> cards) {
    return cards.stream().filter(card -> key.equals(MARKERS) || !card.kind().isMarker()).toList();
  }

  private static List<String> notation(List<Card> cards) {
    return cards.stream().map(Card::toString).toList();
  }

  private static boolean hasAll(List<Card> found, List<CardPattern> cards) {
    List<Card> left = new ArrayList<>(found);
    // Those that need a value choose first, or one that takes any might use up their card.
    for (CardPattern one :
        cards.stream().sorted(Comparator.comparing(CardPattern::anyValue)).toList()) {
      Optional<Card> match = left.stream().filter(one::is).findFirst();
      if (match.isEmpty()) {
        return false;
      }
      left.remove(match.get());
    }
    return true;
  }

  private static boolean hasNone(List<Card> found, List<CardPattern> cards) {
    return cards.stream().noneMatch(one -> found.stream().anyMatch(one::is));
  }

  private static boolean endsWith(List<Card> found, List<CardPattern> cards) {
    return matchAt(found.size() - cards.size(), found, cards);
  }

  private static boolean matchAt(int from, List<Card> found, List<CardPattern> cards) {
    return from >= 0
        && from + cards.size() <= found.size()
        && IntStream.range(0, cards.size()).allMatch(at -> cards.get(at).is(found.get(from + at)));
  }
}

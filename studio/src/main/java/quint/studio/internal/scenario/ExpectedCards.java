package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;
import quint.saves.internal.position.CardNames;

/** What one collection should hold: a whole list, or some facts about it. */
final class ExpectedCards {
  private static final List<String> FACTS = List.of("has", "lacks", "size", "starts", "ends");
  private static final String MARKERS = "markers";

  private record Check(Node node, String expected, Predicate<List<Card>> holds) {}

  /** A card that is looked for. Without "=", any value will do. */
  private record Sought(Card card, boolean anyValue) {
    boolean is(Card other) {
      return card.id().equals(other.id()) && (anyValue || card.value() == other.value());
    }

    @Override
    public String toString() {
      return anyValue ? card.id() : card.id() + "=" + card.value();
    }
  }

  private final Player player;
  private final String key;
  private final Zone zone;
  private final CardNames names;
  private final Problems problems;
  private final List<Check> checks = new ArrayList<>();

  ExpectedCards(Player player, Node.Entry entry, CardNames names, Problems problems) {
    this.player = player;
    this.key = entry.name();
    this.zone = key.equals(MARKERS) ? Zone.BOARD : entry.key().oneOf("collection", Zone.class);
    this.names = names;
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
    List<Card> found = key.equals(MARKERS) ? table.markers(player) : table.cards(player, zone);
    return checks.stream()
        .filter(check -> !check.holds().test(found))
        .flatMap(
            check ->
                Mismatch.of(player.id() + "'s " + key, check.node(), check.expected(), found)
                    .stream())
        .toList();
  }

  /** A board's list need only name the markers that matter, and not how long an effect has left. */
  private void readList(Node node) {
    List<Sought> listed =
        sought(node).stream()
            .map(
                one ->
                    new Sought(
                        one.card(),
                        one.anyValue() && one.card().kind().role() == CardKind.Role.EFFECT))
            .toList();
    List<String> expected = spelt(listed.stream().map(Sought::card).toList());
    List<String> counted = spelt(counted(listed.stream().map(Sought::card).toList()));
    boolean inOrder = !key.equals(MARKERS) && (zone == Zone.BOARD || zone == Zone.DECK);
    checks.add(
        new Check(
            node,
            expected.toString(),
            found ->
                hasAll(found, listed)
                    && (inOrder
                        ? counted.equals(spelt(counted(found)))
                        : counted.size() == counted(found).size())));
  }

  private void readFact(String fact, Node node) {
    if (fact.equals("size")) {
      int size = node.integer(0, Integer.MAX_VALUE);
      checks.add(
          new Check(
              node,
              size + (size == 1 ? " card" : " cards"),
              found -> counted(found).size() == size));
      return;
    }
    List<Sought> cards = FACTS.contains(fact) ? sought(node) : List.of();
    if (FACTS.contains(fact) && node.items().isEmpty()) {
      throw node.error("nothing is expected here. Name some cards.");
    }
    switch (fact) {
      case "has" -> checks.add(new Check(node, "to have " + cards, found -> hasAll(found, cards)));
      case "lacks" ->
          checks.add(
              new Check(
                  node,
                  "to lack " + cards,
                  found -> cards.stream().noneMatch(one -> found.stream().anyMatch(one::is))));
      case "starts" ->
          checks.add(
              new Check(
                  node, "to start with " + cards, found -> standAt(0, counted(found), cards)));
      case "ends" ->
          checks.add(
              new Check(
                  node,
                  "to end with " + cards,
                  found -> standAt(counted(found).size() - cards.size(), counted(found), cards)));
      default -> {}
    }
  }

  private List<Sought> sought(Node list) {
    List<Sought> cards = new ArrayList<>();
    for (Node item : names.items(list)) {
      problems.attempt(() -> cards.add(new Sought(names.card(item), !item.text().contains("="))));
    }
    return cards;
  }

  /** The cards that have a slot, unless markers are what is being looked at. */
  private List<Card> counted(List<Card> cards) {
    return cards.stream().filter(card -> key.equals(MARKERS) || !card.kind().isMarker()).toList();
  }

  private static List<String> spelt(List<Card> cards) {
    return cards.stream().map(Card::toString).toList();
  }

  private static boolean hasAll(List<Card> found, List<Sought> cards) {
    List<Card> left = new ArrayList<>(found);
    // Those that need a value choose first, or one that takes any might use up their card.
    for (Sought one : cards.stream().sorted(Comparator.comparing(Sought::anyValue)).toList()) {
      Optional<Card> match = left.stream().filter(one::is).findFirst();
      if (match.isEmpty()) {
        return false;
      }
      left.remove(match.get());
    }
    return true;
  }

  private static boolean standAt(int from, List<Card> found, List<Sought> cards) {
    return from >= 0
        && from + cards.size() <= found.size()
        && IntStream.range(0, cards.size()).allMatch(at -> cards.get(at).is(found.get(from + at)));
  }
}

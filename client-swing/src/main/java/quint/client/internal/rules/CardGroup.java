package quint.client.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;

/**
 * One entry of the gallery: a card, or all the cards that differ only in their attributes.
 *
 * @param kinds at least one
 */
record CardGroup(Components components, List<CardKind> kinds) {
  /** Fewer cards than this are listed one by one, even if they are alike. */
  private static final int FEWEST_TO_GROUP = 5;

  /** What a card has besides its name and its attributes' values. One with none keeps its id. */
  private record Likeness(
      String text,
      List<String> tags,
      Map<String, Integer> numbers,
      List<String> attributes,
      String id) {}

  /** A pack's cards, and then its markers but for those that are never shown. */
  static List<CardGroup> of(Components components) {
    Map<Likeness, List<CardKind>> alike = new LinkedHashMap<>();
    components.kinds().stream()
        .filter(kind -> kind.role() != CardKind.Role.COUNTER || isWorthListing(components, kind))
        .sorted(Comparator.comparing(CardKind::isMarker))
        .forEach(
            kind ->
                alike
                    .computeIfAbsent(likeness(components, kind), none -> new ArrayList<>())
                    .add(kind));
    return alike.values().stream()
        .flatMap(kinds -> divided(components, kinds))
        .map(
            kinds ->
                new CardGroup(components, kinds.stream().sorted(byAttributes(components)).toList()))
        .toList();
  }

  /** The card that stands for them all. */
  Card face() {
    return Card.of(kinds.get(kinds.size() - 1));
  }

  boolean isSingle() {
    return kinds.size() == 1;
  }

  /** What they all are, such as "Clubs", or else how many. */
  String title() {
    return components.attributes().stream()
        .map(this::valuesOf)
        .filter(values -> values.size() == 1)
        .map(values -> values.get(0))
        .findFirst()
        .orElse(kinds.size() + " cards");
  }

  /** The values that each attribute takes among them, and the text that they share. */
  String description() {
    List<String> lines = new ArrayList<>();
    for (Attribute attribute : components.attributes()) {
      List<String> values = valuesOf(attribute);
      if (values.size() > 1) {
        lines.add("By " + attribute.name() + ": " + String.join(", ", values) + ".");
      }
    }
    lines.add(face().kind().text());
    return String.join("\n\n", lines).strip();
  }

  /** How many there are, and where from. */
  String copies() {
    CardKind kind = face().kind();
    if (kind.isMarker()) {
      return "A marker";
    } else if (kind.copies() == 0) {
      return kind.supply() > 0 ? kind.supply() + " in the supply" : "Made by other cards";
    }
    boolean shared =
        components.startingPiles(kind).stream().allMatch(pile -> pile.holder() == null);
    int copies = kinds.stream().mapToInt(CardKind::copies).sum();
    return copies + (shared ? " in the game" : " for each player");
  }

  private static Comparator<CardKind> byAttributes(Components components) {
    return Comparator.comparing(
        kind ->
            components.attributes().stream()
                .mapToInt(
                    attribute -> kind.constants().getOrDefault(attribute.name(), Attribute.NONE))
                .toArray(),
        Arrays::compare);
  }

  private List<String> valuesOf(Attribute attribute) {
    return kinds.stream()
        .flatMap(kind -> attribute.of(kind).stream())
        .distinct()
        .sorted(Comparator.comparingInt(Attribute.Value::number))
        .map(Attribute.Value::title)
        .toList();
  }

  /** Cards that are alike go by the first attribute, if each of its values has enough of them. */
  private static Stream<List<CardKind>> divided(Components components, List<CardKind> alike) {
    if (alike.size() < FEWEST_TO_GROUP) {
      return alike.stream().map(List::of);
    }
    Collection<List<CardKind>> parts =
        alike.stream()
            .collect(
                Collectors.groupingBy(
                    components.attributes().get(0)::of, LinkedHashMap::new, Collectors.toList()))
            .values();
    return parts.stream().allMatch(part -> part.size() >= FEWEST_TO_GROUP)
        ? parts.stream()
        : Stream.of(alike);
  }

  /** A declared counter has nothing to read but its name. */
  private static boolean isWorthListing(Components components, CardKind counter) {
    return components.isBasic()
        || (components.counter(counter.id()).shown() && !counter.text().isEmpty());
  }

  private static Likeness likeness(Components components, CardKind kind) {
    Map<String, Integer> numbers = new HashMap<>(kind.constants());
    components.attributes().forEach(attribute -> numbers.remove(attribute.name()));
    List<String> has =
        components.attributes().stream()
            .filter(attribute -> attribute.of(kind).isPresent())
            .map(Attribute::name)
            .toList();
    return new Likeness(kind.text(), kind.tags(), numbers, has, has.isEmpty() ? kind.id() : "");
  }
}

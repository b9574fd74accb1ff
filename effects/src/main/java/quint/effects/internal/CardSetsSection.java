package quint.effects.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;

/** Reads a pack's attributes, and writes out the cards of its sets as if they had been typed. */
final class CardSetsSection {
  private static final int MOST_VALUES = 1_000;
  private static final List<String> OWN_KEYS = Setting.names(TableFormat.SET);

  private CardSetsSection() {}

  static void readAttributes(Fields pack, TablePlan plan, Problems problems) {
    Map<String, String> owners = new HashMap<>();
    for (Node.Entry entry : pack.entries("attributes")) {
      problems.attempt(
          () -> {
            Attribute attribute = attribute(entry);
            for (Attribute.Value value : attribute.values()) {
              String other =
                  value.id().matches("-?[0-9]+") ? null : owners.put(value.id(), attribute.name());
              if (other != null) {
                throw entry
                    .value()
                    .error(Names.quote(value.id()) + " is already a value of " + other);
              }
            }
            plan.attributes().put(attribute.name(), attribute);
          });
    }
  }

  private static Attribute attribute(Node.Entry entry) {
    String name = Vocabulary.newName(entry.key());
    if (Vocabulary.isProperty(name) || Setting.names(PackFormat.CARD).contains(name)) {
      throw entry
          .key()
          .error(
              "every card already has " + Names.quote(name) + ". Give the attribute another name.");
    }
    List<Attribute.Value> values = new ArrayList<>();
    if (entry.value() instanceof Node.Mapping numbered) {
      numbered.pairs().forEach(pair -> values.add(value(pair.key(), number(pair.value()))));
    } else {
      for (Node item : entry.value().items()) {
        int next = values.isEmpty() ? 1 : values.get(values.size() - 1).number() + 1;
        values.add(value(item, isNumber(item) ? number(item) : next));
      }
    }
    if (values.isEmpty() || values.size() > MOST_VALUES) {
      throw entry.value().error("from 1 to 1,000 values are needed here, as in [red, green, blue]");
    }
    Map<Integer, String> numbered = new HashMap<>();
    for (Attribute.Value value : values) {
      String other = numbered.put(value.number(), value.id());
      if (other != null) {
        throw entry
            .value()
            .error(
                "%s and %s have the same number, %d. For a worth that several share, such as 10 for each court card, write a definition."
                    .formatted(Names.quote(other), Names.quote(value.id()), value.number()));
      }
    }
    return new Attribute(name, values);
  }

  private static boolean isNumber(Node node) {
    return node.name().matches("-?[0-9]+");
  }

  private static int number(Node node) {
    return node.integer(Attribute.NONE + 1, CardDefinition.MAX_VALUE);
  }

  private static Attribute.Value value(Node name, int number) {
    String id = isNumber(name) ? String.valueOf(number(name)) : Vocabulary.newName(name);
    return new Attribute.Value(id, isNumber(name) ? id : English.title(id), number);
  }

  /** An attribute with these values, which count from 1. */
  static Attribute numbered(String name, List<String> ids) {
    return new Attribute(
        name,
        IntStream.range(0, ids.size())
            .mapToObj(at -> new Attribute.Value(ids.get(at), English.title(ids.get(at)), at + 1))
            .toList());
  }

  /** The value of an attribute that a node names. */
  static Attribute.Value valueOf(Attribute attribute, Node node) {
    return attribute
        .named(
            node.oneOf(
                attribute.name(), attribute.values().stream().map(Attribute.Value::id).toList()))
        .orElseThrow();
  }

  /** The sets' cards and then the pack's own. Keys under a generated card's id are added to it. */
  static List<Node.Entry> cards(Fields pack, TablePlan plan, int most, Problems problems) {
    Map<String, Node.Entry> cards = new LinkedHashMap<>();
    for (Node.Entry set : pack.entries("sets")) {
      problems.attempt(
          () ->
              generate(set, plan, most, problems)
                  .forEach(
                      card -> {
                        if (cards.put(card.name(), card) != null) {
                          throw set.key()
                              .error(
                                  "this set makes a second card with the id "
                                      + card.name()
                                      + ". Give it an \"id\" that tells its cards apart.");
                        }
                      }));
    }
    if (cards.isEmpty() && pack.get("sets").isEmpty()) {
      return problems.attempt(() -> pack.require("cards").entries(), List.of());
    }
    for (Node.Entry own : pack.entries("cards")) {
      cards.merge(
          own.name(),
          own,
          (made, typed) ->
              new Node.Entry(
                  typed.key(),
                  PackMerger.merge(
                      made.value(), typed.value(), key -> key.equals("constants") ? 1 : 0)));
    }
    return List.copyOf(cards.values());
  }

  private static List<Node.Entry> generate(
      Node.Entry entry, TablePlan plan, int most, Problems problems) {
    Fields set =
        entry
            .value()
            .fields(
                problems,
                Stream.concat(OWN_KEYS.stream(), Setting.names(PackFormat.CARD).stream()).toList());
    List<Attribute> each =
        set.require("each", "List the attributes to combine, as in [suit, rank].").items().stream()
            .map(
                name ->
                    Objects.requireNonNull(
                        plan.attributes().get(name.oneOf("attribute", plan.attributes().keySet()))))
            .toList();
    Set<String> without = set.items("without").stream().map(Node::name).collect(Collectors.toSet());
    List<List<Attribute.Value>> combinations = List.of(List.of());
    for (Attribute attribute : each) {
      if ((long) combinations.size() * attribute.values().size() > most) {
        throw entry.key().error("this set has too many cards: the limit is 5,000 kinds");
      }
      combinations =
          combinations.stream()
              .flatMap(
                  start ->
                      attribute.values().stream()
                          .map(value -> Stream.concat(start.stream(), Stream.of(value)).toList()))
              .toList();
    }
    List<Node.Entry> cards = new ArrayList<>();
    Set<String> known = new LinkedHashSet<>();
    for (List<Attribute.Value> values : combinations) {
      Node.Entry card = card(entry, set, each, values);
      List<String> names =
          Stream.concat(values.stream().map(Attribute.Value::id), Stream.of(card.name())).toList();
      known.addAll(names);
      if (Collections.disjoint(without, names)) {
        cards.add(card);
      }
    }
    set.items("without").forEach(left -> left.oneOf("value or card", known));
    return cards;
  }

  private static Node.Entry card(
      Node.Entry entry, Fields set, List<Attribute> each, List<Attribute.Value> values) {
    SourcePosition spot = entry.key().spot();
    String plain = values.stream().map(Attribute.Value::id).collect(Collectors.joining("-"));
    String id =
        set.get("id")
            .map(pattern -> fill(pattern, each, values, Attribute.Value::id))
            .orElse(Character.isLetter(plain.charAt(0)) ? plain : entry.name() + "-" + plain);
    if (id.matches("[0-9].*")) {
      throw set.require("id")
          .error(
              "this makes the id "
                  + Names.quote(id)
                  + ", but an id must start with a letter. Put a word, or an attribute whose values are words, first.");
    }
    String name =
        set.get("name")
            .map(pattern -> fill(pattern, each, values, Attribute.Value::title))
            .orElse(values.stream().map(Attribute.Value::title).collect(Collectors.joining(" ")));
    List<Node.Entry> keys = new ArrayList<>(entry.value().entries());
    keys.removeIf(key -> OWN_KEYS.contains(key.name()) || !set.has(key.name()));
    keys.add(Node.Entry.of("name", name, spot));
    for (int at = 0; at < each.size(); at++) {
      keys.add(Node.Entry.of(each.get(at).name(), values.get(at).id(), spot));
    }
    return new Node.Entry(new Node.Scalar(id, false, spot), new Node.Mapping(keys, spot));
  }

  private static String fill(
      Node pattern,
      List<Attribute> each,
      List<Attribute.Value> values,
      Function<Attribute.Value, String> spelling) {
    List<String> names = each.stream().map(Attribute::name).toList();
    return Template.BRACES
        .matcher(pattern.text())
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    spelling.apply(
                        values.get(
                            names.indexOf(
                                new Node.Scalar(found.group(1), false, pattern.spot())
                                    .oneOf("attribute of this set:", names))))));
  }
}

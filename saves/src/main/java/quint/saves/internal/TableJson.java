package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.effects.BadInput;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.Notation;

/** The JSON form of a transcript's start table, with the keys and spellings of a position. */
public final class TableJson {
  private TableJson() {}

  public static ObjectNode write(Table table) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("turn", table.turn())
            .put("active", table.activePlayer().id());
    for (Pile pile : table.components().piles()) {
      ObjectNode side = json.withObjectProperty(pile.holderId());
      if (table.components().isBasic() || !table.cards(pile).isEmpty()) {
        ArrayNode cards = side.putArray(pile.name());
        table.cards(pile).forEach(card -> add(cards, card, table.components()));
      }
    }
    return json;
  }

  /**
   * Reads a table, to which nothing is added.
   *
   * @throws BadJson if it is malformed or impossible under these rules
   */
  public static Table read(JsonNode json, Rules rules) {
    CardNames names = new CardNames(rules.components());
    try {
      return JsonFields.read("the start table", json, fields -> table(fields, rules, names));
    } catch (Refusal impossible) {
      throw new BadJson("the start table is impossible: " + impossible.getMessage());
    } catch (BadInput unknown) {
      throw new BadJson("in the start table, " + unknown.problems().get(0).message());
    }
  }

  private static Table table(JsonFields json, Rules rules, CardNames names) {
    int turn = json.integer("turn");
    if (turn < 0 || turn > rules.turnLimit()) {
      throw new Refusal("there is no turn " + turn);
    }
    Table.Builder table =
        Table.builder(rules.components())
            .turn(turn)
            .active(json.constant("active", PlayerId.class));
    Components components = rules.components();
    Map<String, List<Pile>> sides =
        components.piles().stream()
            .collect(
                Collectors.groupingBy(Pile::holderId, LinkedHashMap::new, Collectors.toList()));
    sides.forEach(
        (holder, piles) ->
            JsonFields.read(
                holder,
                json.node(holder),
                side -> {
                  piles.stream()
                      .filter(pile -> components.isBasic() || side.has(pile.name()))
                      .forEach(
                          pile ->
                              side.list(pile.name())
                                  .forEach(card -> table.add(pile, card(card, names, components))));
                  return table;
                }));
    return table.build();
  }

  private static Card card(JsonNode json, CardNames names, Components components) {
    if (json.isTextual()) {
      return parseCard(json.textValue(), names);
    }
    return JsonFields.read(
        "a card",
        json,
        fields -> {
          Card card = parseCard(fields.text("card"), names);
          Map<String, Integer> numbers = new HashMap<>();
          components.cardNumbers().stream()
              .filter(number -> Notation.isKey(number) && fields.has(number.id()))
              .forEach(
                  number ->
                      numbers.put(
                          number.id(),
                          number.isYesOrNo()
                              ? (fields.flag(number.id()) ? 1 : 0)
                              : fields.integer(number.id())));

          return new Card(
              card.kind(),
              card.value(),
              fields.audience("seen-by"),
              fields.placeIfAny("attached-to"),
              fields.flag("face-down"),
              fields.has("owner") ? fields.constant("owner", PlayerId.class) : null,
              numbers,
              fields.places("remembers"));
        });
  }

  private static Card parseCard(String typed, CardNames names) {
    return names.card(new Node.Scalar(typed, true, new SourcePosition("", 0, 0, "")));
  }

  private static void add(ArrayNode cards, Card card, Components components) {
    Map<String, Object> details = Notation.details(card, components);
    if (details.isEmpty()) {
      cards.add(card.toString());
    } else {
      putDetails(cards.addObject().put("card", card.toString()), details);
    }
  }

  /** Adds the keys of {@link Notation#details}. */
  public static void putDetails(ObjectNode json, Map<String, Object> details) {
    details.forEach(
        (key, value) -> {
          if (value instanceof Boolean flag) {
            json.put(key, flag);
          } else if (value instanceof Integer number) {
            json.put(key, number);
          } else if (value instanceof List<?> places) {
            ArrayNode list = json.putArray(key);
            places.forEach(place -> list.add(place.toString()));
          } else {
            json.put(key, value.toString());
          }
        });
  }
}

package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import quint.effects.BadInput;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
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
            .put("active", table.active().id());
    for (Player player : Player.values()) {
      ObjectNode side = json.putObject(player.id());
      for (Zone zone : Zone.values()) {
        ArrayNode cards = side.putArray(zone.id());
        table.cards(player, zone).forEach(card -> add(cards, card));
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
        Table.builder(rules.components()).turn(turn).active(json.constant("active", Player.class));
    for (Player player : Player.values()) {
      JsonFields.read(
          player.id(),
          json.node(player.id()),
          side -> {
            for (Zone zone : Zone.values()) {
              side.list(zone.id()).forEach(card -> table.add(player, zone, card(card, names)));
            }
            return table;
          });
    }
    return table.build();
  }

  private static Card card(JsonNode json, CardNames names) {
    if (json.isTextual()) {
      return parseCard(json.textValue(), names);
    }
    return JsonFields.read(
        "a card",
        json,
        fields -> {
          Card card = parseCard(fields.text("card"), names);

          return new Card(
              card.kind(),
              card.value(),
              fields.audience("seen-by"),
              fields.placeIfAny("attached-to"));
        });
  }

  private static Card parseCard(String typed, CardNames names) {
    return names.card(new Node.Scalar(typed, true, new SourcePosition("", 0, 0, "")));
  }

  private static void add(ArrayNode cards, Card card) {
    Place host = card.host();
    if (card.seenBy() == Audience.NOBODY && host == null) {
      cards.add(card.toString());
      return;
    }
    ObjectNode json = cards.addObject().put("card", card.toString());
    if (card.seenBy() != Audience.NOBODY) {
      json.put("seen-by", Notation.of(card.seenBy()));
    }
    if (host != null) {
      json.put("attached-to", Notation.of(host));
    }
  }
}

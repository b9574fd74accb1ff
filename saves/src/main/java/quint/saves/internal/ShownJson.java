package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Table;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.WrittenCard;

/** A table as {@code quint show --json} prints it, and as a bot is told it. */
public final class ShownJson {
  private ShownJson() {}

  public static ObjectNode table(Rules rules, Table table) {
    Components box = table.components();
    ObjectNode json =
        object()
            .put("turn", table.turn())
            .put("active", table.activePlayer().id())
            .put("winner", winner(table.result()));
    ArrayNode faceDown = json.arrayNode();
    ArrayNode states = json.arrayNode();
    for (Pile pile : box.piles()) {
      List<Card> cards = table.cards(pile);
      json.withObjectProperty(pile.holderId()).set(pile.name(), cards(cards));
      for (int index = 0; !box.isBasic() && index < cards.size(); index++) {
        Card card = cards.get(index);
        if (card.faceDown()) {
          addPlace(faceDown, pile.at(index));
        }
        if (!card.kind().isMarker()) {
          addState(states, rules, table, pile.at(index), card);
        }
      }
    }
    json.withObjectProperty(Pile.TABLE);
    json.put("players", box.players().size()).set("scores", scores(table.result()));
    if (!box.isBasic()) {
      json.set("face_down", faceDown);
      json.set("card_states", states);
      json.set("counters", counters(table));
    }
    return json;
  }

  /** By holder and id, what each counter stands for. Teammates each list one that they share. */
  private static ObjectNode counters(Table table) {
    Components box = table.components();
    ObjectNode json = object();
    box.players().forEach(player -> json.putObject(player.id()));
    json.putObject(Pile.TABLE);
    for (Pile pile : box.piles()) {
      for (Card marker : table.markers(pile)) {
        if (marker.kind().role() == CardKind.Role.COUNTER) {
          CounterRule rule = box.counter(marker.id());
          PlayerId holder = pile.holder();
          List<String> holders =
              holder != null && rule.ofTeam()
                  ? box.team(holder).players().stream().map(PlayerId::id).toList()
                  : List.of(pile.holderId());
          holders.forEach(
              id -> json.withObjectProperty(id).set(marker.id(), value(rule, marker.value())));
        }
      }
    }
    return json;
  }

  private static JsonNode value(CounterRule rule, int value) {
    return switch (rule.type()) {
      case NUMBER -> JsonNodeFactory.instance.numberNode(value);
      case YES_OR_NO -> JsonNodeFactory.instance.booleanNode(value != 0);
      case PLAYER, ATTRIBUTE -> JsonNodeFactory.instance.textNode(rule.spell(value));
    };
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** Cards as a position spells them. */
  public static ArrayNode cards(List<Card> cards) {
    ArrayNode json = JsonNodeFactory.instance.arrayNode(cards.size());
    cards.forEach(card -> json.add(card.toString()));
    return json;
  }

  public static @Nullable String winner(@Nullable Result result) {
    return result == null ? null : result.winnerId();
  }

  /** Null until the game is over, and in a game without scores. */
  public static @Nullable ArrayNode scores(@Nullable Result result) {
    if (result == null || result.scores().isEmpty()) {
      return null;
    }
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    result.scores().forEach(json::add);
    return json;
  }

  /**
   * Adds a card that is not just as printed, with all its numbers as they are now and the keys of a
   * position.
   */
  private static void addState(ArrayNode states, Rules rules, Table table, Place place, Card card) {
    Components box = table.components();
    Map<String, Integer> now =
        card.isHidden() || box.cardNumbers().isEmpty()
            ? card.numbers()
            : rules.numbers(table, place);
    boolean changed =
        card.host() != null
            || card.owner() != null
            || !card.remembered().isEmpty()
            || !card.numbers().isEmpty();
    for (CardNumber number : now.isEmpty() ? List.<CardNumber>of() : box.cardNumbers()) {
      changed = changed || !Objects.equals(now.get(number.id()), number.printedOn(card.kind()));
    }
    if (changed) {
      ObjectNode state = addPlace(states, place).put("card", card.id());
      now.forEach(state.putObject("numbers")::put);
      Map<String, Object> details = Notation.details(card.withNumbers(Map.of()), box);
      details.keySet().removeAll(List.of(WrittenCard.SEEN_BY, WrittenCard.FACE_DOWN));
      TableJson.putDetails(state, details);
    }
  }

  private static ObjectNode addPlace(ArrayNode list, Place place) {
    return list.addObject()
        .put("holder", place.pile().holderId())
        .put("pile", place.pile().name())
        .put("index", place.index());
  }
}

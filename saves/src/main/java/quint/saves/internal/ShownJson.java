package quint.saves.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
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
    for (Pile pile : box.piles()) {
      List<Card> cards = table.cards(pile);
      json.withObjectProperty(pile.holderId()).set(pile.name(), cards(cards));
      for (int index = 0; index < cards.size(); index++) {
        if (cards.get(index).faceDown()) {
          addPlace(faceDown, pile, index);
        }
      }
    }
    json.withObjectProperty(Pile.TABLE);
    json.put("players", box.players().size()).set("scores", scores(table.result()));
    if (!box.isBasic()) {
      json.set("face_down", faceDown);
      json.set("card_states", states(rules, table));
    }
    return json;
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
   * Each card that is not just as printed, with all its numbers as they are now and the keys of a
   * position.
   */
  private static ArrayNode states(Rules rules, Table table) {
    Components box = table.components();
    ArrayNode states = object().arrayNode();
    for (Pile pile : box.piles()) {
      List<Card> cards = table.row(pile);
      for (int index = 0; index < cards.size(); index++) {
        Card card = cards.get(index);
        Map<String, Object> details = Notation.details(card.withNumbers(Map.of()), box);
        details.keySet().removeAll(List.of(WrittenCard.SEEN_BY, WrittenCard.FACE_DOWN));
        Map<String, Integer> now =
            card.isHidden() ? card.numbers() : rules.numbers(table, pile.at(index));
        if (!details.isEmpty()
            || !card.numbers().isEmpty()
            || box.cardNumbers().stream()
                .anyMatch(
                    number ->
                        now.containsKey(number.id())
                            && now.get(number.id()) != number.printedOn(card.kind()))) {
          ObjectNode state = addPlace(states, pile, index).put("card", card.id());
          now.forEach(state.putObject("numbers")::put);
          TableJson.putDetails(state, details);
        }
      }
    }
    return states;
  }

  private static ObjectNode addPlace(ArrayNode list, Pile pile, int index) {
    return list.addObject()
        .put("holder", pile.holderId())
        .put("pile", pile.name())
        .put("index", index);
  }
}

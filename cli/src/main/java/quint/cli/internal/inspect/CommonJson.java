package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.ai.Outcome;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;

/** The pieces that the commands' JSON shares. */
final class CommonJson {
  private CommonJson() {}

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** Cards as a position spells them. */
  static ArrayNode cards(List<Card> cards) {
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    cards.forEach(card -> json.add(card.toString()));
    return json;
  }

  /** A key for each holder, with a key for each of its piles. */
  static ObjectNode piles(Map<Pile, List<Card>> piles) {
    ObjectNode json = object();
    piles.forEach(
        (pile, cards) -> json.withObjectProperty(pile.holderId()).set(pile.name(), cards(cards)));
    return json;
  }

  static ObjectNode outcome(Components box, Outcome outcome) {
    ObjectNode json = object();
    for (PlayerId player : box.players()) {
      json.set(player.id(), cards(outcome.board(player)));
    }
    json.put("winner", winner(outcome.result()));
    if (!box.isBasic()) {
      json.set("scores", scores(outcome.result()));
      json.set("piles", piles(outcome.boards()));
    }
    return json;
  }

  static @Nullable String winner(@Nullable Result result) {
    return result == null ? null : result.winnerId();
  }

  /** Null until the game is over, and in a game without scores. */
  static @Nullable ArrayNode scores(@Nullable Result result) {
    if (result == null || result.scores().isEmpty()) {
      return null;
    }
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    result.scores().forEach(json::add);
    return json;
  }
}

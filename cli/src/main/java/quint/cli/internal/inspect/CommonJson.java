package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Outcome;
import quint.engine.Card;
import quint.engine.Player;
import quint.engine.Winner;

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

  static ObjectNode outcome(Outcome outcome) {
    ObjectNode json = object();
    for (Player player : Player.values()) {
      json.set(player.id(), cards(outcome.board(player)));
    }
    return json.put("winner", winner(outcome.winner()));
  }

  static @Nullable String winner(@Nullable Winner winner) {
    return winner == null ? null : winner.id();
  }
}

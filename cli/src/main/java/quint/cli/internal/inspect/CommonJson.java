package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Outcome;
import quint.engine.Card;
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

  static ObjectNode outcome(Outcome outcome) {
    ObjectNode json = object();
    for (PlayerId player : PlayerId.first(2)) {
      json.set(player.id(), cards(outcome.board(player)));
    }
    return json.put("winner", winner(outcome.result()));
  }

  static @Nullable String winner(@Nullable Result winner) {
    return winner == null ? null : winner.winnerId();
  }
}

package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import quint.ai.Outcome;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.saves.internal.ShownJson;

/** The pieces that the commands' JSON shares. */
final class CommonJson {
  private CommonJson() {}

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** A key for each holder, with a key for each of its piles. */
  static ObjectNode piles(Map<Pile, List<Card>> piles) {
    ObjectNode json = object();
    piles.forEach(
        (pile, cards) ->
            json.withObjectProperty(pile.holderId()).set(pile.name(), ShownJson.cards(cards)));
    return json;
  }

  static ObjectNode outcome(Components box, Outcome outcome) {
    ObjectNode json = object();
    for (PlayerId player : box.players()) {
      json.set(player.id(), ShownJson.cards(outcome.board(player)));
    }
    json.put("winner", ShownJson.winner(outcome.result()));
    if (!box.isBasic()) {
      json.set("scores", ShownJson.scores(outcome.result()));
      json.set("piles", piles(outcome.piles()));
    }
    return json;
  }
}

package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import quint.ai.Distances;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.reasons.EstimateWords;
import quint.cli.internal.Numbers;
import quint.engine.PlayerId;
import quint.studio.internal.inspect.Inspection;

/** An explanation as {@code quint explain --json} prints it. */
final class ExplanationJson {
  private ExplanationJson() {}

  static ObjectNode of(Inspection inspection, Distances distances) {
    Explanation explanation = inspection.explanation();
    ObjectNode json = CommonJson.object();
    json.set("distance", of(distances));
    json.put("chosen", explanation.chosen());
    json.putArray("moves").addAll(explanation.moves().stream().map(ExplanationJson::of).toList());
    return json.put("player", explanation.chooser().id())
        .put("ai", explanation.computer().level().id())
        .put("reason", explanation.reason())
        .put("complete", explanation.complete())
        .put("ranked_by", inspection.isRankedByLearning() ? "learned" : "score");
  }

  static ObjectNode of(Move move) {
    ObjectNode json = CommonJson.object().put("text", move.text()).put("score", move.score());
    json.set("outcome", CommonJson.outcome(move.table().components(), move.outcome()));
    json.set("distance", of(move.distances()));
    json.put("rank", move.rank()).put("in_pool", move.inPool());
    ArrayNode answers = json.putArray("answers");
    move.indexes().forEach(index -> answers.add(index + 1));
    Estimate estimate = move.estimate();
    return json.put("win_chance", estimate == null ? null : rounded(estimate.chance()))
        .put("games", estimate == null ? 0 : estimate.games())
        .put("guessed", move.guessed())
        .put("margin", estimate == null ? null : rounded(estimate.margin()))
        .put("games_ended", estimate == null ? 0 : estimate.ended())
        .put("turns_ahead", estimate == null ? 0 : estimate.turns())
        .put("basis", estimate == null ? null : EstimateWords.basis(estimate));
  }

  static double rounded(double number) {
    return Numbers.rounded(number, 3);
  }

  private static ObjectNode of(Distances distances) {
    ObjectNode json = CommonJson.object();
    PlayerId.first(distances.bySeat().size())
        .forEach(player -> json.put(player.id(), distances.of(player)));
    return json;
  }
}

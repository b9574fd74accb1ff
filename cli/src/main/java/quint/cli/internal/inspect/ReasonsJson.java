package quint.cli.internal.inspect;

import static quint.cli.internal.inspect.ExplanationJson.rounded;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.reasons.Belief;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Reasons;
import quint.ai.internal.reasons.Reply;
import quint.ai.internal.reasons.Threat;
import quint.engine.Pile;
import quint.engine.Rules;
import quint.saves.internal.ShownJson;

/** The keys of {@code quint explain --json} that give the reasons for one move. */
final class ReasonsJson {
  private final Explanation explanation;
  private final Rules rules;

  ReasonsJson(Explanation explanation, Rules rules) {
    this.explanation = explanation;
    this.rules = rules;
  }

  /** Without a report the keys are there too, and hold nothing. */
  void addTo(ObjectNode json, Optional<MoveReport> report) {
    json.set("reasons", report.map(found -> of(found.move(), found.reasons())).orElse(null));
    json.putArray("beliefs")
        .addAll(
            report.stream()
                .flatMap(found -> found.beliefs().stream())
                .map(ReasonsJson::of)
                .toList());
    json.set("versus", report.map(MoveReport::versus).map(this::of).orElse(null));
  }

  /** A move as the list has it, with its index there, if any. */
  private ObjectNode of(Move move) {
    int index = explanation.moves().indexOf(move);
    return ExplanationJson.of(move).put("index", index < 0 ? null : index);
  }

  private ObjectNode of(Move move, Reasons reasons) {
    ObjectNode json = CommonJson.object().set("move", of(move));
    json.put("deals", reasons.deals()).put("wins_soon", rounded(reasons.winsSoon()));
    Threat allowed = reasons.allows();
    Reasons.Met met = reasons.meets();
    json.set("allows", allowed == null ? null : of(allowed));
    json.set("meets", met == null ? null : of(met.threat()).set("allowed_by", of(met.other())));
    ArrayNode replies = json.putArray("replies");
    for (Reply reply : reasons.replies()) {
      replies
          .addObject()
          .put("player", reply.player().id())
          .put("text", reply.move())
          .put("chance", rounded(reply.chance()))
          .put("varies", reply.varies());
    }
    ArrayNode line = json.putArray("line");
    reasons
        .line()
        .forEach(
            step ->
                line.addObject()
                    .put("text", step.text())
                    .set("table", ShownJson.table(rules, step.table())));
    return json.set("factors", of(reasons.factors()));
  }

  private static ObjectNode of(Threat threat) {
    ObjectNode json =
        CommonJson.object()
            .put("text", threat.text())
            .put("loses", threat.losesGame())
            .put("chance", rounded(threat.chance()));
    ArrayNode cards = json.putArray("cards");
    threat.cards().forEach(card -> cards.add(of(card.pile()).put("card", card.card())));
    return json;
  }

  private static ObjectNode of(Belief belief) {
    ObjectNode json = of(belief.pile()).put("top", belief.ofTop()).put("text", belief.text());
    ObjectNode chances = json.putObject("chances");
    belief.chances().forEach((card, chance) -> chances.put(card, rounded(chance)));
    return json;
  }

  private static ObjectNode of(Pile pile) {
    return CommonJson.object().put("holder", pile.holderId()).put("pile", pile.name());
  }

  private ObjectNode of(MoveReport.Versus versus) {
    MoveComparison comparison = versus.comparison();
    MoveComparison.Gap lead = comparison.lead();
    ObjectNode json = CommonJson.object().set("move", of(versus.move()));
    json.put("verdict", comparison.verdict().name().toLowerCase(Locale.ROOT))
        .put("text", comparison.text())
        .put("deals", comparison.first().games());
    json.putArray("win_chances")
        .add(rounded(comparison.first().chance()))
        .add(rounded(comparison.second().chance()));
    return json.put("difference", rounded(comparison.chance().size()))
        .put("margin", rounded(comparison.chance().margin()))
        .put("lead", lead == null ? null : rounded(lead.size()))
        .put("lead_margin", lead == null ? null : rounded(lead.margin()))
        .set("factors", of(comparison.factors()));
  }

  private static ArrayNode of(List<Factor> factors) {
    ArrayNode json = CommonJson.object().arrayNode();
    factors.forEach(
        factor ->
            json.addObject().put("text", factor.text()).put("effect", rounded(factor.effect())));
    return json;
  }
}

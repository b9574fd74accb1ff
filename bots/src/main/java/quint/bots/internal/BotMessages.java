package quint.bots.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import quint.engine.Answer;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.text.Narrator;
import quint.saves.internal.EventJson;
import quint.saves.internal.ShownJson;

/**
 * What one seat of one game is told, as docs/bot-protocol.md describes it. It is given only views.
 */
record BotMessages(Rules rules, PlayerId seat) {
  private static final int LONGEST_QUOTE = 120;
  private static final Narrator WORDS = new Narrator();

  /** ASCII suits a program in any locale, and Python writes an infinite score as a bare word. */
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  ObjectNode start(long seed, double effort) {
    Components box = rules.components();
    ObjectNode json =
        message("start").put("player", seat.id()).put("players", box.players().size());
    box.team(seat).players().stream().map(PlayerId::id).forEach(json.putArray("team")::add);
    ObjectNode cards = json.put("seed", seed).put("effort", effort).putObject("cards");
    for (CardKind kind : box.kinds()) {
      ObjectNode card =
          cards
              .putObject(kind.id())
              .put("name", kind.name())
              .put("value", kind.value())
              .put("text", kind.text());
      kind.tags().forEach(card.putArray("tags")::add);
      kind.constants().forEach(card.putObject("numbers")::put);
      ObjectNode attributes = card.putObject("attributes");
      for (Attribute attribute : box.attributes()) {
        attribute.of(kind).ifPresent(value -> attributes.put(attribute.name(), value.id()));
      }
    }
    return json;
  }

  ObjectNode ask(View view) {
    return putQuestion(message("ask"), rules, view.table(), view.prompt());
  }

  ObjectNode end(Table table) {
    ObjectNode json =
        putResult(
            message("end").put("player", seat.id()), Objects.requireNonNull(table.result()), seat);
    return json.set("table", ShownJson.table(rules, table));
  }

  /** Adds who is asked what, the table, and the answers. */
  static ObjectNode putQuestion(ObjectNode json, Rules rules, Table table, Prompt prompt) {
    json.put("player", prompt.chooser().id())
        .put("question", prompt.question())
        .put("source", prompt.source());
    json.set("table", ShownJson.table(rules, table));
    ArrayNode answers = json.putArray("answers");
    List<String> labels = WORDS.labels(table, prompt, rules);
    for (Answer answer : prompt.answers()) {
      String text =
          answer instanceof Answer.Supply supply
              ? rules.components().kind(supply.card()).orElseThrow().name()
              : labels.get(answers.size());
      EventJson.putAnswer(answers.addObject().put("text", text), answer);
    }
    return json;
  }

  /** Adds how a game came out, and whether this player won. */
  static ObjectNode putResult(ObjectNode json, Result result, PlayerId player) {
    json.put("winner", result.winnerId()).put("won", result.isWonBy(player));
    result.ranks().forEach(json.putArray("ranks")::add);
    return json.set("scores", ShownJson.scores(result));
  }

  static ObjectNode message(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  static byte[] lines(JsonNode... messages) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      for (JsonNode message : messages) {
        out.writeBytes(JSON.writeValueAsBytes(message));
        out.write('\n');
      }
    } catch (JsonProcessingException impossible) {
      throw new IllegalStateException(impossible);
    }
    return out.toByteArray();
  }

  static ObjectNode read(String line) {
    try {
      if (JSON.readTree(line.replace("\uFEFF", "")) instanceof ObjectNode object) {
        return object;
      }
    } catch (JsonProcessingException notJson) {
      // The line itself says more than the parser can.
    }
    throw new BotFault(
        "replied "
            + quote(line)
            + ", which is not a JSON object like {\"answer\": 1} (print anything else to standard error)");
  }

  static String quote(String line) {
    return "`"
        + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line)
        + "`";
  }
}

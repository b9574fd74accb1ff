package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import quint.engine.BotNote;

/** A bot's note as the keys {@code note} and {@code scores}, in its answer and in a save. */
public final class NoteJson {
  private NoteJson() {}

  /** Adds the keys that it has something for. */
  public static ObjectNode put(ObjectNode json, BotNote note) {
    if (!note.text().isEmpty()) {
      json.put("note", note.text());
    }
    for (double score : note.scores()) {
      json.withArrayProperty("scores").add(Double.isNaN(score) ? null : score);
    }
    return json;
  }

  /**
   * Takes the keys out of an object. Empty if they say nothing.
   *
   * @throws BadJson if one is of the wrong sort
   */
  public static Optional<BotNote> take(ObjectNode json) {
    JsonNode text = Objects.requireNonNullElse(json.remove("note"), NullNode.instance);
    JsonNode list = Objects.requireNonNullElse(json.remove("scores"), NullNode.instance);
    if (!text.isTextual() && !text.isNull()) {
      throw new BadJson("\"note\" must be text");
    }
    List<Double> scores = new ArrayList<>();
    list.forEach(score -> scores.add(score.isNumber() ? score.doubleValue() : Double.NaN));
    if (!list.isNull()
        && !(list.isArray()
            && list.valueStream().allMatch(score -> score.isNumber() || score.isNull()))) {
      throw new BadJson("\"scores\" must be a list of numbers");
    }
    return Optional.of(new BotNote(text.asText(""), scores))
        .filter(note -> !note.text().isEmpty() || !note.scores().isEmpty());
  }
}

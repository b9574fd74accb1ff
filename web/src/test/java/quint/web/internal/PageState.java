package quint.web.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a page makes of the messages that it has been sent. */
public class PageState {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Every message as it came. */
  public final List<String> received = new ArrayList<>();

  private final Map<String, JsonNode> latest = new HashMap<>();
  private final TreeMap<Integer, String> log = new TreeMap<>();
  private JsonNode question = MissingNode.getInstance();

  /** A request from its type, and then its keys and values by turns. */
  public static String message(String type, Object... fields) {
    Map<Object, Object> message = new LinkedHashMap<>(Map.of("type", type));
    for (int at = 0; at < fields.length; at += 2) {
      message.put(fields[at], fields[at + 1]);
    }
    return JSON.valueToTree(message).toString();
  }

  public final void take(String message) {
    JsonNode json;
    try {
      json = JSON.readTree(message);
    } catch (IOException junk) {
      throw new UncheckedIOException(junk);
    }
    received.add(message);
    String type = json.get("type").asText();
    latest.put(type, json);
    if (json.has("log")) {
      log.tailMap(json.at("/log/keep").asInt(), false).clear();
      json.at("/log/add")
          .forEach(line -> log.put(line.get("id").asInt(), line.get("text").asText()));
    }
    if (type.equals("view")) {
      question = json.at("/view/question");
    } else if (type.equals("beat") || type.equals("welcome")) {
      question = MissingNode.getInstance();
    }
  }

  /** The last message of a type, or a missing node. */
  public final JsonNode last(String type) {
    return latest.getOrDefault(type, MissingNode.getInstance());
  }

  public final JsonNode lobby() {
    return last("lobby");
  }

  public final JsonNode view() {
    return last("view").path("view");
  }

  public final JsonNode question() {
    return question;
  }

  public final boolean isAsked() {
    return question.isObject();
  }

  public final boolean hasResult() {
    return view().path("result").isObject();
  }

  public final String token() {
    return last("welcome").path("token").asText();
  }

  public final List<String> log() {
    return List.copyOf(log.values());
  }

  /** One key of each of the lobby's seats. */
  public final List<String> seats(String key) {
    return lobby().path("seats").findValues(key).stream().map(JsonNode::asText).toList();
  }

  /** A request about the open question, with further keys and values. */
  public final String move(String type, Object... fields) {
    return message(
        type,
        Stream.concat(
                Stream.of(
                    "game", last("view").get("game"), "question", question.path("id").asInt()),
                Stream.of(fields))
            .toArray());
  }

  public final String anyChoice(Random dice) {
    return move("choose", "choice", dice.nextInt(question.get("choices").size()));
  }
}

package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Names;
import quint.engine.Place;
import quint.engine.PlayerSet;
import quint.saves.internal.position.Notation;

/** A JSON object that is being read. A key that nothing asks for is an error. */
final class JsonFields {
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,19})(\\.[0-9]{1,20})?");

  private final String what;
  private final Map<String, JsonNode> unread = new LinkedHashMap<>();

  private JsonFields(String what, JsonNode node) {
    this.what = what;
    if (!node.isObject()) {
      throw new BadJson(what + " must be a JSON object");
    }
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      if (unread.put(field.getKey().toLowerCase(Locale.ROOT), field.getValue()) != null) {
        throw new BadJson(what + " has the key " + Names.quote(field.getKey()) + " twice");
      }
    }
    unread.values().removeIf(JsonNode::isNull);
  }

  /**
   * Reads a whole object.
   *
   * @param what how errors name it, such as "an event"
   */
  static <T> T read(String what, JsonNode node, Function<JsonFields, T> reader) {
    JsonFields fields = new JsonFields(what, node);
    T value = reader.apply(fields);
    if (!fields.unread.isEmpty()) {
      throw new BadJson(
          what + " has the unknown key " + Names.quote(fields.unread.keySet().iterator().next()));
    }
    return value;
  }

  boolean has(String key) {
    return unread.containsKey(key);
  }

  JsonNode node(String key) {
    JsonNode value = unread.remove(key);
    if (value == null) {
      throw new BadJson(what + " lacks \"" + key + "\"");
    }
    return value;
  }

  /** Reads the whole object under a key. */
  <T> T object(String key, Function<JsonFields, T> reader) {
    return read('"' + key + '"', node(key), reader);
  }

  String text(String key) {
    return checked(key, JsonNode::isTextual, "text").textValue();
  }

  long whole(String key) {
    return numeric(key, value -> isWhole(value) && value.canConvertToLong(), "a whole number")
        .longValue();
  }

  int integer(String key) {
    return numeric(key, value -> isWhole(value) && value.canConvertToInt(), "a whole number")
        .intValue();
  }

  double number(String key) {
    return numeric(
            key, value -> value.isNumber() && Double.isFinite(value.doubleValue()), "a number")
        .doubleValue();
  }

  JsonNode list(String key) {
    return checked(key, JsonNode::isArray, "a list");
  }

  /** An object whose values are all text. */
  Map<String, String> texts(String key) {
    Map<String, String> texts = new TreeMap<>();
    for (Map.Entry<String, JsonNode> field :
        checked(key, JsonNode::isObject, "an object").properties()) {
      if (!field.getValue().isTextual()) {
        throw wrong(field.getKey(), "text");
      }
      texts.put(field.getKey(), field.getValue().textValue());
    }
    return texts;
  }

  <E extends Enum<E>> E constant(String key, Class<E> type) {
    String typed = text(key);
    String name = typed.strip().replace('-', '_');
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(name)) {
        return constant;
      }
    }
    throw new BadJson(
        Names.unknown(
            key, typed, Arrays.stream(type.getEnumConstants()).map(Notation::of).toList()));
  }

  /** Nobody if the key is left out. */
  PlayerSet audience(String key) {
    return has(key)
        ? Notation.players(text(key))
            .orElseThrow(() -> wrong(key, "some players, such as \"player2\" or \"both\""))
        : PlayerSet.NOBODY;
  }

  /** False if the key is left out. */
  boolean flag(String key) {
    return has(key) && checked(key, JsonNode::isBoolean, "true or false").booleanValue();
  }

  /** Empty if the key is left out. */
  List<Integer> integers(String key) {
    List<Integer> numbers = new ArrayList<>();
    for (JsonNode number : has(key) ? list(key) : List.<JsonNode>of()) {
      if (!number.isInt()) {
        throw wrong(key, "a list of whole numbers");
      }
      numbers.add(number.intValue());
    }
    return numbers;
  }

  Place place(String key) {
    return Notation.place(text(key))
        .orElseThrow(() -> wrong(key, "a place such as \"player1 board 2\""));
  }

  /** Empty if the key is left out. */
  List<Place> places(String key) {
    List<Place> places = new ArrayList<>();
    for (JsonNode place : has(key) ? list(key) : List.<JsonNode>of()) {
      places.add(Notation.place(place.asText()).orElseThrow(() -> wrong(key, "a list of places")));
    }
    return places;
  }

  @Nullable Place placeIfAny(String key) {
    return has(key) ? place(key) : null;
  }

  /** 7.0 is whole, but a longer number that has been through floating point has lost digits. */
  private static boolean isWhole(JsonNode value) {
    return value.isIntegralNumber()
        || (value.canConvertToExactIntegral() && Math.abs(value.doubleValue()) < 0x1p53);
  }

  /** A number may be in quotes, as a long seed is written. */
  private JsonNode numeric(String key, Predicate<JsonNode> test, String sort) {
    return unquoted(checked(key, value -> test.test(unquoted(value)), sort));
  }

  static JsonNode unquoted(JsonNode value) {
    return value.isTextual() && NUMBER.matcher(value.textValue()).matches()
        ? JsonLine.read(value.textValue())
        : value;
  }

  private JsonNode checked(String key, Predicate<JsonNode> test, String sort) {
    JsonNode value = node(key);
    if (!test.test(value)) {
      throw wrong(key, sort);
    }
    return value;
  }

  private BadJson wrong(String key, String sort) {
    return new BadJson(Names.quote(key) + " in " + what + " must be " + sort);
  }
}

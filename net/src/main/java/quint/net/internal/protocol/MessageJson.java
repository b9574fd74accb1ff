package quint.net.internal.protocol;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Messages as JSON objects, each with the protocol's version and its type. A type is its record's
 * name in lower case, and a key is a component's name, so renaming either changes the protocol.
 */
public final class MessageJson {
  public static final int VERSION = 1;

  private static final int MAX_DEPTH = 64;

  /** Keeps the tree of the largest frame to a fraction of a small heap. */
  private static final int MAX_TOKENS = 1_500_000;

  private static final Map<String, Class<?>> TYPES =
      Arrays.stream(Message.class.getPermittedSubclasses())
          .collect(Collectors.toMap(MessageJson::typeOf, type -> type));
  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build())
          .enable(
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  private MessageJson() {}

  public static byte[] write(Message message) {
    ObjectNode json = JSON.createObjectNode();
    json.put("quint", VERSION).put("type", typeOf(message.getClass()));
    json.setAll(JSON.<ObjectNode>valueToTree(message));
    try {
      return JSON.writeValueAsBytes(json);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads one frame's bytes.
   *
   * @throws UnreadableMessage if they are not a message of this version, or are past a limit
   */
  public static Message read(byte[] frame) {
    try {
      return (Message) JSON.readValue(frame, typeIn(frame));
    } catch (IOException | IllegalArgumentException junk) {
      String fault =
          junk instanceof JacksonException json ? json.getOriginalMessage() : junk.getMessage();
      throw new UnreadableMessage("a message is not in the protocol's JSON: " + fault);
    }
  }

  /** Checks the limits and the version in a pass that builds nothing. */
  private static Class<?> typeIn(byte[] frame) throws IOException {
    Integer version = null;
    String type = null;
    try (JsonParser parser = JSON.createParser(frame)) {
      for (int count = 1; parser.nextToken() != null; count++) {
        int depth = parser.getParsingContext().getNestingDepth();
        if (depth > MAX_DEPTH) {
          throw new UnreadableMessage(
              "a message is nested past the limit of " + MAX_DEPTH + " deep");
        } else if (count > MAX_TOKENS) {
          throw new UnreadableMessage(
              "a message is over the limit of " + MAX_TOKENS + " keys, values and brackets");
        } else if (depth == 1 && isValue(parser, "quint", JsonToken.VALUE_NUMBER_INT)) {
          version = parser.getIntValue();
        } else if (depth == 1 && isValue(parser, "type", JsonToken.VALUE_STRING)) {
          type = parser.getText();
        }
      }
    }
    if (version != null && version != VERSION) {
      throw new UnreadableMessage.OtherVersion(version);
    } else if (version == null || type == null) {
      throw new UnreadableMessage("a message lacks its version or its type");
    }
    return TYPES.getOrDefault(type, Message.Ping.class);
  }

  private static boolean isValue(JsonParser parser, String key, JsonToken sort) throws IOException {
    return parser.hasToken(sort) && key.equals(parser.currentName());
  }

  private static String typeOf(Class<?> type) {
    return type.getSimpleName().toLowerCase(Locale.ROOT);
  }
}

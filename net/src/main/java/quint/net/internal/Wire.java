package quint.net.internal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.handler.codec.DecoderException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Messages as JSON objects, each with the protocol's version and its type. */
final class Wire {
  static final int VERSION = 1;

  /** Keeps the tree of the largest frame to a fraction of a small heap. */
  private static final int MAX_TOKENS = 1_500_000;

  private static final Map<String, Class<?>> TYPES =
      Arrays.stream(Message.class.getPermittedSubclasses())
          .collect(Collectors.toMap(Wire::typeOf, type -> type));
  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(64)
                          .maxTokenCount(MAX_TOKENS)
                          .build())
                  .build())
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  private Wire() {}

  static byte[] write(Message message) {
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
   * @throws Garbled if they are not a message of this version
   */
  static Message read(byte[] frame) {
    try {
      JsonNode json = JSON.readTree(frame);
      if (!json.path("quint").isInt()) {
        throw new Garbled("a message names no version");
      }
      int version = json.path("quint").intValue();
      if (version != VERSION) {
        throw new OtherVersion(version);
      }
      Class<?> type = TYPES.get(json.path("type").asText());
      if (type == null) {
        throw new Garbled("a message has no known type");
      }
      return (Message) JSON.treeToValue(json, type);
    } catch (IOException | IllegalArgumentException junk) {
      throw new Garbled("a message is not in the protocol's JSON: " + junk.getMessage());
    }
  }

  private static String typeOf(Class<?> type) {
    return type.getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** What arrived is not a message. */
  static class Garbled extends DecoderException {
    private static final long serialVersionUID = 1L;

    Garbled(String reason) {
      super(Words.reason(reason));
    }
  }

  /** What arrived comes from another version of Quint. */
  static final class OtherVersion extends Garbled {
    private static final long serialVersionUID = 1L;
    final int version;

    OtherVersion(int version) {
      super("a message is in protocol version " + version);
      this.version = version;
    }
  }
}

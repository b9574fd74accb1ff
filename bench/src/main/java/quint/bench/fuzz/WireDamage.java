package quint.bench.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Changes frames as the fuzzer's input says: their bytes, or the values in their JSON. */
final class WireDamage {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final FuzzedDataProvider data;

  WireDamage(FuzzedDataProvider data) {
    this.data = data;
  }

  /** Replaces a run of bytes in the body, or in the length too. */
  byte[] splice(byte[] frame) {
    boolean keepsFrame = data.consumeBoolean();
    byte[] old = keepsFrame ? body(frame) : frame;
    int from = data.consumeInt(0, old.length);
    int to = Math.min(old.length, from + data.consumeInt(0, 255));
    byte[] fresh = data.consumeBytes(data.consumeInt(0, 255));
    ByteBuffer spliced = ByteBuffer.allocate(old.length - (to - from) + fresh.length);
    spliced.put(old, 0, from).put(fresh).put(old, to, old.length - to);
    return keepsFrame ? frame(spliced.array()) : spliced.array();
  }

  /** Replaces, removes or doubles some values, and may borrow from another sound frame. */
  byte[] edit(byte[] frame, byte[] other) throws IOException {
    JsonNode message = JSON.readTree(body(frame));
    List<JsonNode> spares = valuesIn(JSON.readTree(body(other))).toList();
    do {
      JsonNode parent = data.pickValue(valuesIn(message).filter(node -> !node.isEmpty()).toList());
      JsonNode value = value(spares);
      int index = data.consumeInt(0, parent.size() - 1);
      int change = data.consumeInt(0, 3);
      if (parent instanceof ArrayNode list) {
        switch (change) {
          case 0 -> list.remove(index);
          case 1 -> list.insert(index, value);
          default -> list.set(index, value);
        }
      } else if (parent instanceof ObjectNode object) {
        String key = List.copyOf(object.properties()).get(index).getKey();
        switch (change) {
          case 0 -> object.remove(key);
          case 1 -> object.set(data.consumeAsciiString(data.consumeInt(0, 12)), value);
          default -> object.set(key, value);
        }
      }
    } while (!message.isEmpty() && data.consumeBoolean());
    return frame(JSON.writeValueAsBytes(message));
  }

  private JsonNode value(List<JsonNode> spares) {
    return switch (data.consumeInt(0, 7)) {
      case 0 -> NODES.numberNode(data.consumeInt(-2, 100));
      case 1 -> NODES.numberNode(data.consumeLong());
      case 2 -> NODES.textNode(data.consumeString(data.consumeInt(0, 40)));
      case 3 -> data.pickValue(List.of(NODES.nullNode(), NODES.arrayNode(), NODES.objectNode()));
      default -> data.pickValue(spares).deepCopy();
    };
  }

  private static Stream<JsonNode> valuesIn(JsonNode node) {
    return Stream.concat(Stream.of(node), node.valueStream().flatMap(WireDamage::valuesIn));
  }

  static byte[] body(byte[] frame) {
    return Arrays.copyOfRange(frame, Math.min(Integer.BYTES, frame.length), frame.length);
  }

  private static byte[] frame(byte[] body) {
    return ByteBuffer.allocate(Integer.BYTES + body.length).putInt(body.length).put(body).array();
  }
}

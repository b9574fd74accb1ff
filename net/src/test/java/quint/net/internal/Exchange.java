package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.net.internal.protocol.SessionKeys;

/**
 * A recorded session, as JSON lines. The first has each side's password and the source of its
 * {@link SessionKeys}. Each later one is a message under its sender's key, or a cut.
 */
record Exchange(JsonNode sides, List<Line> lines) {
  static final String HOST = "host";
  static final String GUEST = "guest";
  static final ObjectMapper JSON = new ObjectMapper();

  /** One message from the host or the guest, or the place where the connection broke. */
  record Line(String from, JsonNode message) {
    static final Line CUT = new Line("cut", JSON.createObjectNode());

    String type() {
      return message.path("type").asText();
    }
  }

  static Exchange read(Path file) throws IOException {
    List<String> text = Files.readAllLines(file);
    List<Line> lines = new ArrayList<>();
    for (String line : text.subList(1, text.size())) {
      JsonNode json = JSON.readTree(line);
      lines.add(new Line(json.fieldNames().next(), json.elements().next()));
    }
    return new Exchange(JSON.readTree(text.get(0)), lines);
  }

  void write(Path file) throws IOException {
    Stream<JsonNode> messages =
        lines.stream()
            .map(line -> JSON.createObjectNode().<JsonNode>set(line.from(), line.message()));
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        Stream.concat(Stream.of(sides), messages)
            .map(json -> json + "\n")
            .collect(Collectors.joining()));
  }

  SessionKeys secrets(String side) {
    return new SessionKeys(sides.path(side).path("secrets").asText());
  }

  String password(String side) {
    return sides.path(side).path("password").asText();
  }

  Optional<JsonNode> first(String type) {
    return lines.stream().filter(line -> line.type().equals(type)).map(Line::message).findFirst();
  }
}

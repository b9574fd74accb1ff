package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.web.internal.TestProgram;
import quint.web.internal.room.TestRoom.Tab;

/** A table as the second release ran it, and as it left it on the disk. */
class SecondReleaseTableTest {
  private static final Path FOLDER = Path.of("../fixtures/2/browser");
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final RoomPlan PLAN =
      TestProgram.plan("../fixtures/2/pack/market", 1, "human", "human");

  /** Where the table's own random secrets are. */
  private static final Pattern SECRET = Pattern.compile(".*/(token|game|look|invitation/\\w+)");

  private static final Pattern WORDING = Pattern.compile("\\p{Lu}\\p{Ll}|\\p{Ll} ");

  @TempDir Path home;

  /**
   * Each line is a message that a page {@code sends} or {@code gets}. Keys and types may be added.
   */
  @Test
  void pagesAreSentAllThatTheyWere() throws IOException {
    Map<String, Tab> pages = new HashMap<>();
    try (TestRoom table = new TestRoom(home, PLAN)) {
      for (String text : Files.readAllLines(FOLDER.resolve("exchange.jsonl"))) {
        JsonNode line = JSON.readTree(text);
        Tab page = pages.computeIfAbsent(line.get("page").asText(), name -> table.new Tab(name));
        if (line.has("sends")) {
          page.post(withTodaysSecrets((ObjectNode) line.get("sends"), table, page, pages));
        } else {
          String type = line.at("/gets/type").asText();
          assertHolds(type, line.get("gets"), next(page.received, type));
        }
      }
    }
    assertThat(pages.get("guest").bye()).isEqualTo("REPLACED");
  }

  /** The host's code is the longer one, and only the guest comes back with a token. */
  private static String withTodaysSecrets(
      ObjectNode request, TestRoom table, Tab page, Map<String, Tab> pages) {
    String code = table.room.invitation().code();
    if (request.has("code")) {
      boolean isHosts = request.get("code").asText().length() > code.length();
      request.put("code", isHosts ? table.room.hostUrl().split("#", -1)[1] : code);
    } else if (request.has("token")) {
      request.put("token", pages.get("guest").token());
    } else if (request.has("game")) {
      request.set("game", page.last("view").get("game"));
    }
    return request.toString();
  }

  private static JsonNode next(List<String> received, String type) throws IOException {
    JsonNode message;
    do {
      assertThat(received).as("messages before a " + type).isNotEmpty();
      message = JSON.readTree(received.remove(0));
    } while (!message.get("type").asText().equals(type));
    return message;
  }

  private static void assertHolds(String path, JsonNode released, JsonNode today) {
    assertThat(today.getNodeType()).as(path).isEqualTo(released.getNodeType());
    if (SECRET.matcher(path).matches() || WORDING.matcher(released.asText()).find()) {
      return;
    } else if (released.isObject()) {
      released.forEachEntry((key, value) -> assertHolds(path + "/" + key, value, today.path(key)));
    } else if (released.isArray()) {
      assertThat(today).as(path).hasSameSizeAs(released);
      for (int at = 0; at < released.size(); at++) {
        assertHolds(path + "/" + at, released.get(at), today.get(at));
      }
    } else {
      assertThat(today).as(path).isEqualTo(released);
    }
  }

  @Test
  void aTableThatWasKilledOpensAgainForItsGuests() throws IOException {
    Path autosaves = Files.createDirectories(home.resolve("autosaves"));
    Path game = Files.copy(FOLDER.resolve("autosave.jsonl"), autosaves.resolve("game.jsonl"));
    ObjectNode record = (ObjectNode) JSON.readTree(FOLDER.resolve("table-1.json").toFile());
    Files.writeString(
        autosaves.resolve("table-1.json"), record.put("autosave", game.toString()).toString());

    try (TestRoom table = new TestRoom(home, PLAN)) {
      Tab guest = table.connect("elsewhere", "token", record.at("/members/1/token").asText());

      assertThat(table.program.warnings).isEmpty();
      assertThat(guest.lobby().get("stage").asText()).isEqualTo("PLAYING");
      assertThat(guest.lobby().get("clock").asInt()).isEqualTo(60);
      assertThat(guest.lobby().get("guests").findValuesAsText("name"))
          .containsExactly("Host", "Zoë", "Watcher");
      assertThat(guest.seats("deck")).containsExactly("farm", "town");
      assertThat(guest.isAsked()).isTrue();
    }
  }
}

package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts rely on the keys that the first release printed. Keys may be added. */
class FirstReleaseJsonTest {
  @ParameterizedTest
  @CsvSource({
    "show, show ../fixtures/1/saves/abbey-mid-ability.jsonl --json",
    "outcomes, outcomes ../fixtures/1/saves/abbey-mid-ability.jsonl --json",
    "explain, explain ../fixtures/1/saves/abbey-mid-ability.jsonl --ai hard --json",
    "solve, solve ../fixtures/1/puzzle.yaml --json",
    "simulate, simulate --games 40 --seed 1 --json",
    "simulate-details, simulate --games 40 --seed 1 --details --compare feast"
  })
  void everyReleasedKeyIsStillPrintedWithItsType(String name, String command, @TempDir Path home)
      throws IOException {
    JsonNode released =
        new ObjectMapper().readTree(Path.of("../fixtures/1/json", name + ".json").toFile());

    JsonNode today = new Session(home).run((Object[]) command.split(" ", -1)).json();

    assertThat(keys(released)).hasSizeGreaterThan(3).isSubsetOf(keys(today));
  }

  /** Such as {@code .moves[].score NUMBER}. */
  private static Set<String> keys(JsonNode json) {
    Set<String> keys = new TreeSet<>();
    collect("", json, keys);
    return keys;
  }

  private static void collect(String path, JsonNode json, Set<String> keys) {
    keys.add(path);
    if (!json.isNull()) {
      keys.add(path + " " + json.getNodeType());
    }
    if (json.isArray()) {
      json.forEach(item -> collect(path + "[]", item, keys));
    }
    json.properties()
        .forEach(entry -> collect(path + "." + entry.getKey(), entry.getValue(), keys));
  }
}

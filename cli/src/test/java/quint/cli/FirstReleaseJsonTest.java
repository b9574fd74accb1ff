package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts rely on the values that the first release printed. Keys may be added. */
class FirstReleaseJsonTest {
  /** Where sentences for people are, which may be reworded. */
  private static final Pattern WORDING =
      Pattern.compile(".*/(text|reason)|/pending/(question|answers/\\d+)|/moves/\\d+");

  /**
   * What depends on how hidden cards are imagined, in which the first release forgot what it had
   * seen: hard's estimates and the ties that follow from them, and games of Feast, where a move can
   * turn on a hidden card. Only their keys are held.
   */
  private static final Pattern IMAGINED =
      Pattern.compile("/moves/\\d+/(win_chance|games|rank)|/compare/.*");

  @ParameterizedTest
  @CsvSource({
    "show, show ../fixtures/1/saves/abbey-mid-ability.jsonl --json",
    "outcomes, outcomes ../fixtures/1/saves/abbey-mid-ability.jsonl --json",
    "explain, explain ../fixtures/1/saves/abbey-mid-ability.jsonl --ai hard --json",
    "solve, solve ../fixtures/1/puzzle.yaml --json",
    "simulate, simulate --games 40 --seed 1 --json",
    "simulate-details, simulate --games 40 --seed 1 --details --compare feast"
  })
  void everyReleasedValueIsStillPrinted(String name, String command, @TempDir Path home)
      throws IOException {
    JsonNode released =
        new ObjectMapper().readTree(Path.of("../fixtures/1/json", name + ".json").toFile());
    JsonNode today = new CommandRunner(home).run((Object[]) command.split(" ", -1)).json();

    Map<String, String> printed = values("", today);
    values("", released)
        .forEach((path, value) -> assertThat(printed.get(path)).as(path).isEqualTo(value));
  }

  /** Each value by its path, such as {@code /moves/0/score}, and the length of each list. */
  static Map<String, String> values(String path, JsonNode json) {
    Map<String, String> values = new LinkedHashMap<>();
    if (json.isArray()) {
      List<JsonNode> items = json.valueStream().toList();
      if (json.path(0).has("win_chance")) { // They are listed by that estimate.
        items =
            items.stream()
                .sorted(Comparator.comparing(move -> move.get("answers").toString()))
                .toList();
      }
      values.put(path, json.size() + " items");
      for (int at = 0; at < items.size(); at++) {
        values.putAll(values(path + "/" + at, items.get(at)));
      }
    } else if (json.isObject()) {
      json.forEachEntry((key, value) -> values.putAll(values(path + "/" + key, value)));
    } else {
      boolean wording = json.isTextual() && WORDING.matcher(path).matches();
      values.put(
          path,
          wording ? "some words" : IMAGINED.matcher(path).matches() ? "a value" : json.toString());
    }
    return values;
  }
}

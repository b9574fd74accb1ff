package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.cli.FirstReleaseJsonTest.values;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.cli.bots.BotCommandsTest;

/** Scripts and bots rely on the JSON that the second release gave them. Keys may be added. */
class SecondReleaseJsonTest {
  private static final String FOLDER = "../fixtures/2/";
  private static final String MARKET = FOLDER + "pack/market";

  /** Words for people, which may be reworded, and files in the user's folder. */
  private static final Pattern FREE = Pattern.compile("\\p{Lu}\\p{Ll}|\\.jsonl");

  /** Says what the recorded bot said, and writes down what it is told. */
  private static final String ECHO =
      """
      import json, sys
      replies = (line["bot"] for line in map(json.loads, open(sys.argv[1])) if "bot" in line)
      with open(sys.argv[2], "w") as heard:
          for line in sys.stdin:
              print(line, end="", file=heard, flush=True)
              if json.loads(line)["type"] in ("ask", "imagined"):
                  print(json.dumps(next(replies)), flush=True)
      """;

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show       | show @positions/typed-table.yaml --json
          show-duel  | show @saves/duel.jsonl --json
          outcomes   | outcomes @saves/market.jsonl --json
          simulate   | simulate --pack @pack/market --a random --b random --games 24 --details
          sweep      | simulate --pack @pack/market --a random --b random --games 8 --sweep goat.cost=3,4 --json
          tournament | tournament random classic --pack @pack/market --games 8 --json
          """)
  void everyReleasedValueIsStillPrinted(String name, String command) throws IOException {
    assertSameValues(released(name), run(command).json());
  }

  /** The players that learn may improve, and so come to other figures. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          explain | explain @saves/market.jsonl --ai hard --think 0.05 --versus 2 --json
          journey | journey --pack @pack/market --as classic --runs 2 --trials 1 --seed 1 --json
          """)
  void everyReleasedKeyIsStillPrinted(String name, String command) throws IOException {
    assertSameKeys(released(name), run(command).json());
  }

  @Test
  void aReleasedTrainingGoesOn() throws IOException {
    for (String file : List.of("pack.yaml", "stalls.csv", "carts.tsv", "learned.yaml")) {
      Files.copy(Path.of(MARKET, file), home.resolve(file));
    }

    JsonNode today = run("train --rounds 1 --json", home).json();

    assertSameKeys(released("train"), today);
    assertThat(today.get("rounds").asInt()).isEqualTo(4);
  }

  @Test
  void aRecordOfDecisionsHasTheSameLines() throws IOException {
    Path record = home.resolve("record.jsonl");

    run("simulate --pack @pack/market --a random --b random --games 1 --json --record", record);

    assertSameValues(lines(Path.of(FOLDER, "json/record.jsonl")), lines(record));
  }

  @Test
  void aBotIsToldTheSameAndItsRepliesAreUnderstood() throws IOException {
    BotCommandsTest.assumePython();
    Path game = Path.of(FOLDER, "bot/game.jsonl");
    Path script = Files.writeString(home.resolve("echo.py"), ECHO);
    Path heard = home.resolve("heard.jsonl");

    CommandRunner.Result played =
        run(
            "play --pack @pack/market --player2 classic --seed 1 --player1",
            "bot:python3 '%s' '%s' '%s'".formatted(script, game, heard));

    assertThat(played.status()).as(played.err()).isZero();
    List<JsonNode> released = lines(game).findValues("quint");
    JsonNode today = lines(heard);
    assertThat(today).hasSameSizeAs(released);
    for (int at = 0; at < released.size(); at++) {
      if (released.get(at).has("games")) { // How cards are imagined may improve.
        assertSameKeys(released.get(at), today.get(at));
      } else {
        assertSameValues(released.get(at), today.get(at));
      }
    }
  }

  /** In the command, {@code @} stands for the fixtures' folder. */
  private CommandRunner.Result run(String command, Object... more) {
    List<Object> words = new ArrayList<>(List.of(command.replace("@", FOLDER).split(" ", -1)));
    words.addAll(List.of(more));
    return new CommandRunner(home).run(words.toArray());
  }

  private static JsonNode released(String name) throws IOException {
    return lines(Path.of(FOLDER, "json", name + ".json")).get(0);
  }

  private static JsonNode lines(Path file) throws IOException {
    return new ObjectMapper().readTree("[" + String.join(",", Files.readAllLines(file)) + "]");
  }

  private static void assertSameValues(JsonNode released, JsonNode today) {
    Map<String, String> printed = values("", today);
    values("", released)
        .forEach(
            (path, value) -> {
              if (FREE.matcher(value).find()) {
                assertThat(printed).containsKey(path);
              } else {
                assertThat(printed.get(path)).as(path).isEqualTo(value);
              }
            });
  }

  private static void assertSameKeys(JsonNode released, JsonNode today) {
    assertThat(keys(today)).containsAll(keys(released));
  }

  private static List<String> keys(JsonNode json) {
    return values("", json).keySet().stream()
        .map(path -> path.replaceAll("/\\d+", "/*"))
        .distinct()
        .toList();
  }
}

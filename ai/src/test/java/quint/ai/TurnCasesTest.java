package quint.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.Tables.spelled;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.engine.Transcript;

/** Positions whose outcomes and distances come from an independent implementation of Abbey. */
class TurnCasesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  static List<JsonNode> cases() throws IOException {
    List<JsonNode> cases = new ArrayList<>();
    try (InputStream in = TurnCasesTest.class.getResourceAsStream("turns.jsonl")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        cases.add(JSON.readTree(line));
      }
    }
    assertThat(cases).hasSize(40);
    return cases;
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("cases")
  void theTurnEndsInExactlyTheseWays(JsonNode known) {
    List<JsonNode> found =
        Outcomes.of(position(known)).stream().map(TurnCasesTest::asJson).toList();

    assertThat(found).containsExactlyInAnyOrderElementsOf(known.get("outcomes"));
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("cases")
  void theBoardsAreAtTheseDistances(JsonNode known) {
    JsonNode distance = known.get("distance");

    assertThat(Distances.of(Tables.ABBEY, position(known).table()))
        .isEqualTo(new Distances(distance.get(0).asInt(), distance.get(1).asInt()));
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("cases")
  void classicWeighsOnlyTheseOutcomesAndScoresThemByDistance(JsonNode known) {
    Explanation explanation = Explanation.of(position(known), new Computer(Level.CLASSIC, 1));

    assertThat(explanation.complete()).isTrue();
    for (Move move : explanation.moves()) {
      Distances distances = Distances.of(Tables.ABBEY, move.table());
      assertThat(known.get("outcomes")).contains(asJson(move.outcome()));
      assertThat(move.distances()).isEqualTo(distances);
      int own = distances.of(explanation.player());
      int theirs = distances.of(explanation.player().opponent());
      assertThat(move.score())
          .isEqualTo(own == 0 ? Move.WIN : theirs == 0 ? Move.LOSS : theirs - own);
    }
  }

  private static Transcript position(JsonNode known) {
    return Tables.position(known.get("position").toString());
  }

  private static JsonNode asJson(Outcome outcome) {
    return JSON.createObjectNode()
        .<ObjectNode>set("player1", JSON.valueToTree(spelled(outcome.player1())))
        .<ObjectNode>set("player2", JSON.valueToTree(spelled(outcome.player2())))
        .put("winner", outcome.winner() == null ? null : outcome.winner().id());
  }
}

package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.TestGames;

class JsonTest {
  @ParameterizedTest
  @MethodSource("quint.saves.TestGames#packs")
  void everyEventTableAndPackSurvivesJson(Pack pack) {
    assertThat(PackJson.read(asText(PackJson.write(pack.files())))).isEqualTo(pack.files());
    Transcript game = TestGames.random(pack, 0, 300);
    Table table = game.start();
    for (Event event : game.events()) {
      for (Event form : List.of(event, table.redact(event, PlayerId.PLAYER1))) {
        assertThat(EventJson.read(asText(EventJson.write(form)))).isEqualTo(form);
      }
      table = table.after(event);
      if (event instanceof Event.EndTurn) {
        assertThat(TableJson.read(asText(TableJson.write(table)), pack.rules())).isEqualTo(table);
      }
    }
  }

  @Test
  void theManualsEventsAreWrittenAsItShowsThem() throws IOException {
    assertThat(Files.readAllLines(Path.of("../docs/saves.md")))
        .filteredOn(line -> line.startsWith("{\"event\""))
        .hasSize(5)
        .allSatisfy(
            line ->
                assertThat(EventJson.write(EventJson.read(JsonLine.read(line)))).hasToString(line));
  }

  @Test
  void theFormIsFixed() {
    Place place = new Place(Pile.of(PlayerId.PLAYER2, Zone.BOARD), 0);

    assertThat(EventJson.write(new Event.ChangeValue("abbot", place, 9, 8, "gardener")))
        .hasToString(
            "{'event':'value','card':'abbot','at':'player2 board 1','from':9,'to':8,'cause':'gardener'}"
                .replace('\'', '"'));
    assertThat(
            EventJson.write(
                new Event.Choose(
                    PlayerId.PLAYER1,
                    Event.Manner.ASKED,
                    new Answer.Supply("x"),
                    PlayerSet.of(PlayerId.first(2)))))
        .hasToString(
            "{'event':'choose','player':'player1','manner':'asked','supply':'x','audience':'both'}"
                .replace('\'', '"'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                                                          | must be a JSON object
          {}                                                          | lacks "event"
          {"event":"java.io.File"}                                    | unknown event
          {"event":"end-turn","turn":"I","next":"player1"}            | "turn" in an event must be a whole number
          {"event":"end-turn","turn":1.5,"next":"player1"}            | must be a whole number
          {"event":"end-turn","turn":4294967297,"next":"player1"}     | must be a whole number
          {"event":"end-turn","turn":1,"next":"player7"}              | unknown next "player7"
          {"event":"end-turn","turn":1,"next":"player1","more":1}     | unknown key "more"
          {"event":"end-turn","turn":1,"turn":2,"next":"player1"}     | not valid JSON
          {"event":"end-turn","turn":1,"next":"player1"} {}           | not valid JSON
          {"event":"move","card":"x","to":"player1 hand 0","reason":"draw"} | must be a place
          {"event":"choose","player":"player1","manner":"asked"}      | lacks its answer
          {"event":"choose","player":"player1","manner":"asked","amount":1,"option":"x"} | unknown key "option"
          """)
  void aMalformedEventIsRefusedWithTheReason(String line, String reason) {
    assertThatThrownBy(() -> EventJson.read(JsonLine.read(line)))
        .isInstanceOf(BadJson.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{}",
        "[1]",
        "[{'name':'x','files':{}}]",
        "[{'name':'x','files':{'pack.yaml':1}}]"
      })
  void aMalformedPackIsRefused(String line) {
    assertThatThrownBy(() -> PackJson.read(JsonLine.read(line.replace('\'', '"'))))
        .isInstanceOf(BadJson.class);
  }

  private static JsonNode asText(JsonNode json) {
    return JsonLine.read(JsonLine.write(json));
  }
}

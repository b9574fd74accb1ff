package quint.web.internal.look;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import quint.art.internal.pixel.Sprite;
import quint.effects.Pack;
import quint.web.internal.TestProgram;

class LookTest {
  private static JsonNode look(Pack pack) throws IOException {
    return new ObjectMapper().readTree(Look.files(pack).get("look.json"));
  }

  @Test
  void aPortraitIsThePacksOwnPicture() throws IOException {
    Pack abbey = TestProgram.PACKS.load("abbey");

    assertThat(Sprite.parse(look(abbey).get("pictures").get("card/novice").asText()))
        .isEqualTo(Sprite.parse(abbey.text("art/novice.txt").orElseThrow()));
  }

  @Test
  void aPlayingCardNamesItsRankAndPicturesThatAreThere() throws IOException {
    JsonNode look = look(TestProgram.PACKS.load("hearts"));

    assertThat(look.findValues("index").stream().filter(JsonNode::isObject))
        .hasSize(52)
        .allMatch(index -> look.get("pictures").has(index.get("sign").asText()))
        .allMatch(index -> look.get("pictures").has(index.get("figure").asText()))
        .map(
            index ->
                index.get("rank").asText()
                    + " "
                    + index.get("playingCard")
                    + " "
                    + index.get("figure").asText())
        .contains("Q true court/queen/red", "10 true pips/clubs/10", "A true large/spades");
  }

  @Test
  void onlyANumberIsAGauge() throws IOException {
    assertThat(look(TestProgram.PACKS.load("spades")).findValues("gauge"))
        .isNotEmpty()
        .allMatch(JsonNode::isNull);
    assertThat(look(TestProgram.PACKS.load("skirmish")).findValues("gauge"))
        .anyMatch(JsonNode::isObject);
  }
}

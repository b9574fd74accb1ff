package quint.net.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MessageJsonTest {
  private static Message read(String json) {
    return MessageJson.read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
  }

  private static void assertUnreadable(String json, String words) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(UnreadableMessage.class)
        .hasMessageContaining(words);
  }

  @Test
  void whatALaterReleaseAddsIsPassedOver() {
    assertThat(read("{'mood':{'quint':9,'type':'bye'},'text':'hi','type':'chat','quint':1}"))
        .isEqualTo(new Message.Chat("hi"));
    assertThat(read("{'quint':1,'type':'emote','face':[1]}")).isEqualTo(new Message.Ping());
  }

  @Test
  void theMessagesThatNoRecordingHasKeepTheirForm() {
    assertThat(MessageJson.write(new Message.Ping()))
        .asString()
        .isEqualTo("{\"quint\":1,\"type\":\"ping\"}");
    assertThat(MessageJson.write(new Message.Stop("no")))
        .asString()
        .isEqualTo("{\"quint\":1,\"type\":\"stop\",\"text\":\"no\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                  | lacks its version
          null                                                | lacks its version
          [{'quint':1,'type':'bye'}]                          | lacks its version
          {'quint':'1','type':'bye'}                          | lacks its version
          {'quint':1}                                         | or its type
          {'quint':2,'type':[]}                               | version 2
          {'quint':99999999999,'type':'bye'}                  | out of range
          {'quint':1,'type':'bye'}{}                          | Trailing token
          {'quint':1,'type':'chat'}                           | 'text'
          {'quint':1,'type':'chat','text':null}               | 'text'
          {'quint':1,'type':'rematch','round':1.5}            | 1.5
          {'quint':1,'type':'moves','round':1,'moves':[null]} | null
          """)
  void junkIsRefusedWithItsFault(String json, String fault) {
    assertUnreadable(json, fault);
  }

  @Test
  void nestingHasALimit() {
    String start = "{'quint':1,'type':'bye','x':";

    assertThat(read(start + "[".repeat(63) + "]".repeat(63) + "}")).isEqualTo(new Message.Bye());
    assertUnreadable(start + "[".repeat(64) + "]".repeat(64) + "}", "limit of 64 deep");
  }

  @Test
  void theNumberOfValuesHasALimit() {
    assertUnreadable(
        "{'quint':1,'type':'pack','layers':[" + "0,".repeat(1_500_000) + "0]}", "limit of 1500000");
  }
}

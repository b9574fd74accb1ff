package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.internal.PackJson;

/**
 * A game as version 1 played it on the wire. The recording is never edited: if this fails, peers of
 * two releases no longer understand each other, and the protocol needs a new version.
 */
final class RecordedExchangeTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  static List<String> lines() throws IOException {
    try (InputStream in = RecordedExchangeTest.class.getResourceAsStream("exchange-1.jsonl")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    }
  }

  private static <T> List<T> all(Class<T> type) throws IOException {
    return lines().stream()
        .map(line -> Wire.read(line.getBytes(StandardCharsets.UTF_8)))
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  @Test
  void everyMessageIsWrittenAsItWasRead() throws IOException {
    for (String line : lines()) {
      byte[] again = Wire.write(Wire.read(line.getBytes(StandardCharsets.UTF_8)));
      assertThat(JSON.readTree(new String(again, StandardCharsets.UTF_8)))
          .isEqualTo(JSON.readTree(line));
    }
  }

  static Transcript deal() throws IOException {
    String secret = all(Message.Reveal.class).get(0).secret();
    Pack pack = Side.PACKS.compile(PackJson.read(all(Message.Cards.class).get(0).pack()));
    long seed = Secrets.seed(secret, all(Message.Share.class).get(0).share());
    return Transcript.newGame(pack.rules(), seed);
  }

  @Test
  void theDealAndEveryMoveStillCheckOut() throws IOException {
    Ledger ledger = new Ledger(deal());

    for (Message.Moves message : all(Message.Moves.class)) {
      for (Message.Sent sent : message.moves()) {
        Move move = Move.from(sent);
        ledger.check(move);
        ledger.add(move.cause());
      }
    }

    assertThat(all(Message.Commit.class).get(0).hash())
        .isEqualTo(Secrets.commitment(all(Message.Reveal.class).get(0).secret()));
    assertThat(ledger.isOver()).isTrue();
    assertThat(all(Message.End.class))
        .isNotEmpty()
        .allMatch(end -> end.hash().equals(ledger.hash()));
  }
}

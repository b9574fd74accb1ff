package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import quint.engine.ImpossibleEvent;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.internal.BadJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/**
 * Whatever a peer sends is read, or is refused cleanly. Jazzer can run this class as its target.
 */
public final class WireFuzzTest {
  private static final Transcript GAME = recordedDeal();
  private static final List<String> SPARE_VALUES =
      List.of(
          "null", "-1", "99999999999", "1.5", "\"\"", "\"player3 hand 0\"", "[]", "[null]", "{}");

  private static Transcript recordedDeal() {
    try {
      return RecordedExchangeTest.deal();
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }

  public static void fuzzerTestOneInput(byte[] frame) {
    isAccepted(frame);
  }

  /** Takes a frame as far as a session would before acting on it. */
  private static boolean isAccepted(byte[] frame) {
    try {
      Message message = Wire.read(frame);
      if (message instanceof Message.Cards cards) {
        PackJson.read(cards.pack());
      } else if (message instanceof Message.Chosen chosen) {
        Table start = TableJson.read(chosen.start(), GAME.rules());
        Transcript.from(GAME.rules(), start, chosen.seed())
            .followedBy(chosen.events().stream().map(EventJson::read).toList());
      } else if (message instanceof Message.Moves moves) {
        moves.moves().forEach(sent -> new Ledger(GAME).check(Move.from(sent)));
      }
      return true;
    } catch (Wire.Garbled | BadJson | Foul | ImpossibleEvent refused) {
      return false;
    }
  }

  @Test
  void anyValueInAnyMessageMayBeReplaced() throws IOException {
    Pattern value = Pattern.compile("(?<=\":)(\"[^\"\\\\]*\"|-?\\d+|true|false|\\[])");
    List<Boolean> outcomes = new ArrayList<>();
    for (String line : RecordedExchangeTest.lines().stream().limit(20).toList()) {
      for (Matcher at = value.matcher(line); at.find(); ) {
        for (String spare : SPARE_VALUES) {
          String changed = line.substring(0, at.start()) + spare + line.substring(at.end());
          outcomes.add(isAccepted(changed.getBytes(StandardCharsets.UTF_8)));
        }
      }
    }
    assertThat(outcomes).hasSizeGreaterThan(500).contains(true, false);
  }
}

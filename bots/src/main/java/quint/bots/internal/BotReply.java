package quint.bots.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import quint.engine.BotNote;
import quint.engine.View;
import quint.saves.internal.BadJson;
import quint.saves.internal.NoteJson;

/** What comes of a line that a program has sent at a question. */
public sealed interface BotReply {
  /** Its answer, by an index from 0. */
  record Chosen(int index, Optional<BotNote> note) implements BotReply {}

  /** It looks ahead first, and is to be sent this line. */
  record Imagined(ObjectNode games) implements BotReply {}

  /** Throws {@link BotFault} if the line is neither. */
  static BotReply read(String line, View view, long seed) throws InterruptedException {
    ObjectNode reply = BotMessages.read(line);
    try {
      return reply.has(Lookahead.KEY)
          ? new Imagined(new Lookahead(reply).playOut(view, seed))
          : new Chosen(index(reply.path("answer"), line, view.answerCount()), NoteJson.take(reply));
    } catch (BadJson wrong) {
      throw new BotFault("sent something that Quint can't use: " + wrong.getMessage());
    }
  }

  private static int index(JsonNode answer, String line, int answers) {
    if (!answer.canConvertToExactIntegral()
        || answer.doubleValue() < 1
        || answer.doubleValue() > answers) {
      throw new BotFault(
          "replied "
              + BotMessages.quote(line)
              + ", but \"answer\" must be a number from 1 to "
              + answers);
    }
    return answer.intValue() - 1;
  }
}

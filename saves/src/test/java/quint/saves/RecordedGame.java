package quint.saves;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.saves.internal.EventJson;

/** Games as text: each seed, each answer with how many there were, and each event's values. */
final class RecordedGame {
  private final List<String> lines = new ArrayList<>();
  private final Rules rules;
  private Game game;

  RecordedGame(Rules rules) {
    this.rules = rules;
  }

  /** The log that the rules write from another log's seeds and answers, as far as those fit. */
  static List<String> replay(Rules rules, List<String> recorded) {
    RecordedGame log = new RecordedGame(rules);
    for (String line : recorded) {
      String[] words = line.split(" ", -1);
      if (words[0].equals("seed")) {
        log.deal(Long.parseLong(words[1]));
      } else if (words[0].equals("answer")
          && Integer.parseInt(words[1]) <= log.game.answerCount()) {
        log.answer(Integer.parseInt(words[1]));
      }
    }
    return log.lines;
  }

  private void deal(long seed) {
    lines.add("seed " + seed);
    game = Transcript.newGame(rules, seed).game(Horizon.GAME_END, this::add);
  }

  private void answer(int number) {
    lines.add("answer " + number + " of " + game.answerCount());
    game.answer(number - 1);
  }

  private void add(Event event) {
    lines.add(
        EventJson.write(event)
            .valueStream()
            .map(JsonNode::asText)
            .collect(Collectors.joining(" "))
            .replace("player", "p"));
  }
}

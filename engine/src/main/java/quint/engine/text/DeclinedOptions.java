package quint.engine.text;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerSet;
import quint.engine.Prompt;
import quint.engine.internal.Interpreter;

/**
 * Finds out what a player said no to. An event holds only the answer, so the question comes from
 * running the rules with the same answers. They run only as far as the latest "No".
 */
final class DeclinedOptions {
  private final Supplier<Game> start;
  private final PlayerSet limitedTo;
  private final Queue<Answer> notYetGiven = new ArrayDeque<>();
  private @Nullable Game game;

  /**
   * @param start gives a game of its own, which waits at the first prompt that the events answer
   */
  DeclinedOptions(Supplier<Game> start, PlayerSet limitedTo) {
    this.start = start;
    this.limitedTo = limitedTo;
  }

  /**
   * Reads the game's next events, and words each option that they decline.
   *
   * @param first the key of the first event; the others count on from it
   */
  Map<Integer, String> read(List<Event> events, int first) {
    Map<Integer, String> declined = new HashMap<>();
    for (int at = 0; at < events.size(); at++) {
      if (events.get(at) instanceof Event.Choose choice && choice.manner() == Event.Manner.ASKED) {
        if (choice.answer().equals(Answer.Option.NO)) {
          declined.put(first + at, option(caughtUp()));
        }
        notYetGiven.add(choice.answer());
      }
    }
    return declined;
  }

  private Game caughtUp() {
    if (game == null) {
      game = start.get();
    }
    while (!notYetGiven.isEmpty()) {
      game.answer(game.prompt().answers().indexOf(notYetGiven.remove()));
    }
    return game;
  }

  private String option(Game asking) {
    Prompt prompt = asking.prompt();
    String source = prompt.source();
    String option = "option \"" + prompt.question().replaceFirst("\\?$", "") + '"';
    if (source == null) {
      return "the " + option;
    }
    // Its question would give a hidden card away as surely as its name.
    Interpreter interpreter = INTERNALS.interpreter(asking);
    return asking.rules().components().players().stream()
            .anyMatch(
                other ->
                    other != prompt.chooser()
                        && limitedTo.includes(other)
                        && !interpreter.table().isKnown(interpreter.self(), other.ordinal()))
        ? "a hidden card's option"
        : Phrases.name(asking.rules().components(), source) + "'s " + option;
  }
}

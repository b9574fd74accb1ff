package quint.engine;

import java.util.List;
import java.util.Optional;

/**
 * A strategy that also follows the game, and can say why it answers as it does. A {@link Match}
 * tells it only what its seat sees, and calls it from one thread at a time.
 */
public interface Bot extends Strategy {
  /** A game begins, or has been loaded or rewound. All its events so far follow. */
  default void began(Rules rules, PlayerId seat) {}

  /** These events have happened, its own answers included. A card that it can't see is "?". */
  default void happened(List<Event> events) {}

  /** What it has to say about the answer that it has just given. It is kept with the game. */
  default Optional<BotNote> note() {
    return Optional.empty();
  }

  /** The game is over. The table has the {@link Table#result}. */
  default void ended(Table table) {}

  /** The game has been closed or has failed, so nothing more follows unless it begins again. */
  default void left() {}
}

package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Table;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.PuzzleStatus;
import quint.saves.SaveHeader;

/** How one kind of game differs from the plainest. A {@link GamePresenter} asks it as it goes. */
interface GameMode {
  /** The end of the game has been shown. This is the moment to offer what comes next. */
  default void ended(GameResult result) {}

  /** The seats to save the game with, if it can be saved. */
  default Optional<SaveHeader> header() {
    return Optional.empty();
  }

  /** Whether the hidden cards are somebody else's, and so stay hidden until the end. */
  default boolean keepsSecrets() {
    return false;
  }

  /** Whether it has its own account of a match that fails, as a network game has. */
  default boolean explainsFailures() {
    return keepsSecrets();
  }

  /** What the player must do at the prompt that is about to be shown. Empty leaves them free. */
  default Optional<OpenQuestion.Guidance> guidance() {
    return Optional.empty();
  }

  /** How the puzzle stands at this table, if the game is one. */
  default @Nullable PuzzleStatus puzzle(Table table) {
    return null;
  }

  default List<String> chat() {
    return List.of();
  }

  /** Sends a line of chat, and returns whether there is anybody to send it to. */
  default boolean say(String text) {
    return false;
  }
}

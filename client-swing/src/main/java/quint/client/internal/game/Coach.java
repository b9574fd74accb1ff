package quint.client.internal.game;

import java.util.Optional;
import quint.engine.Prompt;
import quint.engine.Transcript;

/** Steers a player through a game. */
@FunctionalInterface
public interface Coach {
  /**
   * What to do at a prompt.
   *
   * @param answer the index of the only answer that is accepted
   * @param instruction shown instead of the question
   */
  record Step(int answer, String instruction) {}

  /** Empty to leave the player free. */
  Optional<Step> guide(Transcript sofar, Prompt prompt);
}

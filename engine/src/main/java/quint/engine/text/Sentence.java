package quint.engine.text;

import quint.engine.Player;
import quint.engine.PlayerId;

/**
 * One thing that happened. The text holds names that users wrote, so show it as plain text.
 *
 * @param text such as "Ann draws 2 cards", with no full stop
 * @param from the index of the first event that it covers
 * @param to the index after the last
 * @param turn the turn in which it happened; set-up is turn 0
 * @param activePlayer whose turn that was
 */
public record Sentence(String text, int from, int to, int turn, PlayerId activePlayer) {
  /** A sentence about a game for two. */
  public Sentence(String text, int from, int to, int turn, Player active) {
    this(text, from, to, turn, PlayerId.of(active));
  }

  /** {@link #activePlayer} in a game for two. */
  public Player active() {
    return activePlayer.asPlayer();
  }
}

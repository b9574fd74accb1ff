package quint.ai;

import quint.engine.Bot;
import quint.engine.Strategy;

/**
 * A kind of computer player: a {@link Level}, or one of your own. A plug-in's jar lists its agents
 * in {@code META-INF/services/quint.ai.Agent}. Any number of threads may use one at once.
 */
public interface Agent {
  /** Its name wherever a seat is named, such as {@code greedy}: letters, digits and hyphens. */
  String id();

  /** One sentence for a player who is choosing an opponent. */
  default String description() {
    return "A player of your own.";
  }

  /**
   * A new player for one seat of one game. Return a {@link Bot} to follow the game or to leave
   * notes.
   *
   * @param seed for all its random choices, so that a game can be played again
   * @param effort multiplies its work, if it can do more or less; 1 is the usual
   */
  Strategy strategy(long seed, double effort);
}

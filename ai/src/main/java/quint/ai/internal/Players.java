package quint.ai.internal;

import quint.ai.Computer;
import quint.ai.Level;
import quint.engine.Strategy;

/**
 * Which code plays each {@link Level}. A search that is {@code parallel} uses the common pool, and
 * gives the same answers.
 */
public final class Players {
  private Players() {}

  public static Strategy strategy(Computer computer, boolean parallel) {
    return computer.level() == Level.RANDOM
        ? new Gambler(computer.seed())
        : new Planner(thinker(computer, parallel), computer.seed(), false);
  }

  static Thinker thinker(Computer computer, boolean parallel) {
    return switch (computer.level()) {
      case RANDOM -> new Gambler(computer.seed());
      case EASY -> new Easy();
      case CLASSIC -> new Classic();
      case HARD -> new Search(Search.Reach.HARD.times(computer.effort()), parallel);
      case EXPERT -> new Search(Search.Reach.EXPERT.times(computer.effort()), parallel);
    };
  }
}

package quint.ai.internal;

import quint.ai.Computer;
import quint.ai.Level;
import quint.engine.Strategy;

/**
 * Which code plays each {@link Level}. A search that is {@code parallel} uses the common pool, and
 * gives the same answers.
 */
public final class Strategies {
  private Strategies() {}

  public static Strategy strategy(Computer computer, boolean parallel) {
    return computer.level() == Level.RANDOM
        ? new RandomPlayer(computer.seed())
        : new Planner(selector(computer, parallel), computer.seed(), false);
  }

  static MoveSelector selector(Computer computer, boolean parallel) {
    return switch (computer.level()) {
      case RANDOM -> new RandomPlayer(computer.seed());
      case EASY -> new EasyPlayer();
      case CLASSIC -> new ClassicPlayer();
      case HARD -> new HalvingSearch(HalvingSearch.Size.HARD.times(computer.effort()), parallel);
      case EXPERT ->
          new HalvingSearch(HalvingSearch.Size.EXPERT.times(computer.effort()), parallel);
    };
  }
}

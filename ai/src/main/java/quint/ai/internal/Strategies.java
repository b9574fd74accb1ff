package quint.ai.internal;

import quint.ai.Agent;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Judgement;
import quint.ai.internal.judgement.Learned;
import quint.engine.Rules;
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
        : new Planner(rules -> selector(computer, rules, parallel), computer.seed(), false);
  }

  /**
   * Plays as {@code classic} does by a distance. Without one it aims at the score or at nothing,
   * and learns nothing first.
   */
  public static Strategy unlearned(long seed) {
    return new Planner(rules -> new ClassicPlayer(), seed, false);
  }

  /** A player that takes the best move by what has been learned of some rules, with no search. */
  public static Agent judging(Rules rules, Learned learned) {
    Judgement judgement = new Judgement(new Features(rules.components()), learned);
    return new Agent() {
      @Override
      public String id() {
        return "learned";
      }

      @Override
      public Strategy strategy(long seed, double effort) {
        return new Planner(same -> new HalvingSearch(0, false, any -> judgement), seed, false);
      }
    };
  }

  static MoveSelector selector(Computer computer, Rules rules, boolean parallel) {
    boolean learned = Judgements.areUsedBy(computer.level(), rules);
    return switch (computer.level()) {
      case RANDOM -> new RandomPlayer(computer.seed());
      case EASY -> learned ? new MildPlayer() : new EasyPlayer();
      case CLASSIC -> learned ? new HalvingSearch(0, false) : new ClassicPlayer();
      case HARD -> new HalvingSearch(Math.round(HalvingSearch.HARD * computer.effort()), parallel);
      case EXPERT ->
          new HalvingSearch(Math.round(HalvingSearch.EXPERT * computer.effort()), parallel);
    };
  }
}

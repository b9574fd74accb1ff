package quint.ai;

import java.util.Optional;
import quint.engine.Strategy;

/**
 * A computer player at an effort of its own, which can take any seat.
 *
 * @param name what reports call it, such as {@code expert:2}
 * @param effort see {@link Computer#effort}
 */
public record Entrant(String name, Agent agent, double effort) {
  /** Throws {@link IllegalArgumentException} if the effort is out of range. */
  public Entrant {
    Computer.checkEffort(effort);
  }

  /** An agent at the usual effort. */
  public static Entrant of(Agent agent) {
    return new Entrant(agent.id(), agent, 1);
  }

  /** A new player for one seat of one game. */
  public Strategy strategy(long seed) {
    return agent.strategy(seed, effort);
  }

  /** The computer that it is with this seed. Empty unless its agent is a {@link Level}. */
  public Optional<Computer> computer(long seed) {
    return agent instanceof Level level
        ? Optional.of(new Computer(level, seed, effort))
        : Optional.empty();
  }
}

package quint.bots.internal;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.UUID;
import quint.ai.Agent;
import quint.engine.Strategy;

/**
 * An agent of the user's own, whose players are each a {@link GuardedBot}.
 *
 * @param label what a failure calls it
 */
public record GuardedAgent(String id, String label, Agent own, Duration limit) implements Agent {
  @Override
  public String description() {
    return own.description();
  }

  /** A seat's seed is made from the game's, which could be worked back from it, so it is hashed. */
  @Override
  public Strategy strategy(long seed, double effort) {
    long hashed =
        UUID.nameUUIDFromBytes(Long.toString(seed).getBytes(StandardCharsets.UTF_8))
                .getLeastSignificantBits()
            & Integer.MAX_VALUE;
    return new GuardedBot(label, () -> own.strategy(hashed, effort), limit);
  }
}

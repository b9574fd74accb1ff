package quint.journey.internal;

import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;
import quint.engine.Refusal;

/**
 * All that a run follows from, besides its player's choices. As text, it is the seed to share.
 *
 * @param rank an index of {@link Journey#ranks}
 * @param unlocked how many of {@link Journey#unlocks} are open
 */
public record RunCode(long seed, int rank, int unlocked) {
  private static final Pattern FORM =
      Pattern.compile("([0-9]{1,18})(?:-+([0-9]{1,3})-+([0-9]{1,3}))?");
  private static final int FRESH_SEEDS = 1_000_000;

  /** A code with a new seed, which is short enough to say aloud. */
  public static RunCode fresh(int rank, int unlocked) {
    return new RunCode(ThreadLocalRandom.current().nextInt(FRESH_SEEDS), rank, unlocked);
  }

  /**
   * Reads a whole code, or a number alone, which takes the rest from {@code usual}.
   *
   * @throws Refusal if it is no code for this journey
   */
  public static RunCode parse(String typed, Journey journey, RunCode usual) {
    Matcher parts = FORM.matcher(Names.normal(typed));
    if (!parts.matches()) {
      throw new Refusal(
          Names.quote(typed) + " is not a seed. One looks like 48213-1-0, or is a number.");
    }
    long seed = Long.parseLong(parts.group(1));
    RunCode code =
        parts.group(2) == null
            ? usual.withSeed(seed)
            : new RunCode(
                seed, Integer.parseInt(parts.group(2)) - 1, Integer.parseInt(parts.group(3)));
    if (code.rank < 0
        || code.rank >= journey.ranks().size()
        || code.unlocked > journey.unlocks().size()) {
      throw new Refusal(
          "the seed %s is not for this journey, whose second number goes from 1 to %s and third from 0 to %s"
              .formatted(code, journey.ranks().size(), journey.unlocks().size()));
    }
    return code;
  }

  RunCode withSeed(long other) {
    return new RunCode(other, rank, unlocked);
  }

  @Override
  public String toString() {
    return seed + "-" + (rank + 1) + "-" + unlocked;
  }
}

package quint.engine;

import java.util.Collections;
import java.util.List;
import quint.engine.internal.Hashes;

/**
 * Counter-based random numbers: the same keys give the same rolls on any machine. The mixing
 * function is SplitMix64's.
 */
public final class Dice {
  private final long mixedSeed;
  private long rolled;

  /** Dice whose rolls follow from this seed alone. */
  public Dice(long seed) {
    mixedSeed = Hashes.mix(seed);
  }

  /** A new seed that depends on both arguments. Nest calls for more keys. */
  public static long key(long seed, long key) {
    return Hashes.nth(Hashes.mix(seed), key);
  }

  /** Turns random bits into a number from 0 to {@code bound - 1}. */
  public static int below(long bits, int bound) {
    return (int) ((bits >>> 32) * bound >>> 32);
  }

  /** A number from 0 to {@code bound - 1}. */
  public int below(int bound) {
    return below(next(), bound);
  }

  /** The next 64 random bits. */
  public long next() {
    return Hashes.nth(mixedSeed, rolled++);
  }

  /** Puts a list in random order. */
  public void shuffle(List<?> list) {
    for (int i = list.size() - 1; i > 0; i--) {
      Collections.swap(list, i, below(i + 1));
    }
  }
}

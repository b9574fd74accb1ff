package quint.engine;

import java.util.Collections;
import java.util.List;

/**
 * Counter-based random numbers: the same keys give the same rolls on any machine. The mixing
 * function is SplitMix64's.
 */
public final class Dice {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;
  private long counter;

  /** Dice whose rolls follow from this seed alone. */
  public Dice(long seed) {
    counter = mix(seed);
  }

  /** A new seed that depends on both arguments. Nest calls for more keys. */
  public static long key(long seed, long key) {
    return mix(mix(seed) + (key + 1) * GOLDEN_GAMMA);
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
    counter += GOLDEN_GAMMA;
    return mix(counter);
  }

  /** Puts a list in random order. */
  public void shuffle(List<?> list) {
    for (int i = list.size() - 1; i > 0; i--) {
      Collections.swap(list, i, below(i + 1));
    }
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}

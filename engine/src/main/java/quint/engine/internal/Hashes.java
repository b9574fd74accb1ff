package quint.engine.internal;

/** Hash steps that are cheap enough to run on every card of every table that a search meets. */
public final class Hashes {
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** SplitMix64's mixing function. */
  public static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** The random bits with an index in the sequence that starts from a seed which has been mixed. */
  public static long nth(long mixedSeed, long index) {
    return mix(mixedSeed + (index + 1) * ODD);
  }

  /** The hash with one more number in it. Zero stirred into zero stays zero. */
  public static long stir(long hash, long more) {
    long product = (hash + more) * ODD;
    return product ^ product >>> 29;
  }
}

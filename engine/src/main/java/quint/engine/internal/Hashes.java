package quint.engine.internal;

/** A hash step that is cheap enough to run on every card of every table that a search meets. */
public final class Hashes {
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** The hash with one more number in it. Zero stirred into zero stays zero. */
  public static long stir(long hash, long more) {
    long product = (hash + more) * ODD;
    return product ^ product >>> 29;
  }
}

package quint.engine.internal;

/** Finds a set bit by its rank, with no branch that a processor could guess wrong. */
final class Bits {
  private static final long BYTES = 0x0101010101010101L;

  /** By a byte and a rank, the index of that set bit. */
  private static final byte[] IN_A_BYTE = new byte[256 * Byte.SIZE];

  static {
    for (int bits = 0; bits < 256; bits++) {
      for (int left = bits, rank = 0; left != 0; left &= left - 1) {
        IN_A_BYTE[bits * Byte.SIZE + rank++] = (byte) Integer.numberOfTrailingZeros(left);
      }
    }
  }

  private Bits() {}

  /** The index of the set bit that has so many set bits below it. There must be one. */
  static int nthSet(long bits, int rank) {
    long counts = bits - (bits >>> 1 & 0x55 * BYTES);
    counts = (counts & 0x33 * BYTES) + (counts >>> 2 & 0x33 * BYTES);
    long upToEachByte = ((counts + (counts >>> 4)) & 0x0F * BYTES) * BYTES;
    int shift = Long.bitCount(((rank | 0x80) * BYTES - upToEachByte) & 0x80 * BYTES) * Byte.SIZE;
    int below = (int) (upToEachByte << Byte.SIZE >>> shift) & 0xFF;
    return shift + IN_A_BYTE[((int) (bits >>> shift) & 0xFF) * Byte.SIZE + rank - below];
  }
}

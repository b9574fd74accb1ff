package quint.engine.internal;

/** Works out where the cards of a shuffle end up, without moving any. */
final class Shuffles {
  /** A place must fit in seven bits. */
  static final int MOST_CARDS = 127;

  private static final long EACH = 0x0101010101010101L;

  private Shuffles() {}

  /**
   * Given the index at which each card goes in among those before it, gives each card's last place
   * instead. Speed costs clarity here: eight places are the bytes of a long, and a card that goes
   * in pushes all of those that are not before it along at once.
   */
  static void settle(int[] places) {
    int count = places.length;
    for (int first = 0; first < count; first += Long.BYTES) {
      int end = Math.min(first + Long.BYTES, count);
      long eight = 0;
      for (int card = first; card < end; card++) {
        int shift = (card - first) * Byte.SIZE;
        eight = pushed(eight, places[card]) & ~(-1L << shift) | (long) places[card] << shift;
      }
      for (int card = end; card < count; card++) {
        eight = pushed(eight, places[card]);
      }
      for (int card = first; card < end; card++, eight >>>= Byte.SIZE) {
        places[card] = (int) eight & 0xFF;
      }
    }
  }

  private static long pushed(long eight, int place) {
    return eight + (eight + (0x80 - place) * EACH >>> 7 & EACH);
  }
}

package quint.ai.internal;

import quint.engine.Dice;
import quint.engine.internal.Hashes;
import quint.engine.internal.TableState;
import quint.engine.internal.program.PileId;

/** When two lines count as one move, and which of them is then kept. */
enum Equivalence {
  /** The same boards and hand. They may differ elsewhere, so chance picks between them. */
  BOARDS_AND_HAND,

  /** The same cards everywhere. The shorter line is kept, as the other has needless steps. */
  WHOLE_TABLE;

  private static final int LOOP_LENGTH = 8;

  /** A hash of both boards, markers included. */
  static long boards(TableState piles) {
    long hash = 0;
    for (int player = 0; player < 2; player++) {
      hash = inOrder(hash, piles, PileId.of(player, PileId.BOARD));
      int markers = PileId.markers(player);
      hash = inOrder(hash, piles, markers);
      for (int at = 0; at < piles.size(markers); at++) {
        int host = piles.host(piles.card(markers, at));
        hash = host == TableState.NONE ? hash : mix(mix(hash, piles.pile(host)), piles.index(host));
      }
    }
    return hash;
  }

  long key(TableState piles, int player) {
    long hash = inAnyOrder(boards(piles), piles, PileId.of(player, PileId.HAND));
    if (this == WHOLE_TABLE) {
      hash = inAnyOrder(hash, piles, PileId.of(player ^ 1, PileId.HAND));
      for (int holder = 0; holder < 2; holder++) {
        hash = inOrder(hash, piles, PileId.of(holder, PileId.DECK));
        hash = inAnyOrder(hash, piles, PileId.of(holder, PileId.DISCARD));
      }
    }
    return hash;
  }

  /** See {@link TurnLine#priority}. */
  long priority(int[] path, int length, long seed) {
    if (this == WHOLE_TABLE) {
      return -length;
    }
    long hash = seed;
    for (int step = 0; step < length; step++) {
      hash = mix(hash, path[step]);
    }
    // A much longer way to the same end goes round a loop, which nobody wants to watch.
    return (long) -(length / LOOP_LENGTH) << Integer.SIZE | hash >>> Integer.SIZE;
  }

  private static long inOrder(long before, TableState piles, int segment) {
    long hash = mix(before, piles.size(segment));
    for (int at = 0; at < piles.size(segment); at++) {
      hash = mix(hash, face(piles, piles.card(segment, at)));
    }
    return hash;
  }

  private static long inAnyOrder(long before, TableState piles, int segment) {
    long sum = 0;
    for (int at = 0; at < piles.size(segment); at++) {
      sum += Dice.key(0, face(piles, piles.card(segment, at)));
    }
    return mix(before, sum);
  }

  private static long face(TableState piles, int card) {
    return (long) piles.kind(card) << Short.SIZE | piles.value(card) & 0xFFFF;
  }

  private static long mix(long hash, long more) {
    return Hashes.stir(hash, more + 1);
  }
}

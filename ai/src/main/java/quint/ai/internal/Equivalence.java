package quint.ai.internal;

import java.util.Objects;
import quint.engine.Dice;
import quint.engine.Zone;
import quint.engine.internal.Hashes;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.program.PileId;

/** When two lines count as one move, and which of them is then kept. */
enum Equivalence {
  /** The same boards and hand. They may differ elsewhere, so chance picks between them. */
  BOARDS_AND_HAND,

  /** The same cards everywhere. The shorter line is kept, as the other has needless steps. */
  WHOLE_TABLE;

  private static final int LOOP_LENGTH = 8;

  /** A hash of the boards and of the piles like them, markers included. */
  static long boards(TableState table) {
    long hash = 0;
    for (int pile : table.catalog().boards()) {
      hash = inOrder(hash, table, pile);
      if (PileId.part(pile) == PileId.MARKERS) {
        for (int at = 0; at < table.size(pile); at++) {
          int host = table.host(table.card(pile, at));
          hash =
              host == TableState.NONE
                  ? hash
                  : mix(
                      mix(
                          hash,
                          PileId.holder(table.pile(host)) * table.catalog().parts()
                              + PileId.part(table.pile(host))),
                      table.index(host));
        }
      }
    }
    return hash;
  }

  /**
   * At any but a basic table there is more than boards and hands to a move, so everything counts.
   */
  long key(Interpreter game, int player) {
    TableState table = game.table();
    long hash = inAnyOrder(boards(table), table, PileId.of(player, PileId.HAND));
    if (!table.catalog().isBasic()) {
      hash ^= table.statesFingerprint();
      for (int pile : table.catalog().piles()) {
        hash =
            table.catalog().isLike(pile, Zone.HAND)
                ? inAnyOrder(hash, table, pile)
                : inOrder(hash, table, pile);
      }
      return mix(
          hash, game.answerCount() > 0 ? game.fingerprint() : Objects.hashCode(table.result()));
    } else if (this == WHOLE_TABLE) {
      hash = inAnyOrder(hash, table, PileId.of(player ^ 1, PileId.HAND));
      for (int holder = 0; holder < 2; holder++) {
        hash = inOrder(hash, table, PileId.of(holder, PileId.DECK));
        hash = inAnyOrder(hash, table, PileId.of(holder, PileId.DISCARD));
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

  private static long inOrder(long before, TableState table, int pile) {
    long hash = mix(before, table.size(pile));
    for (int at = 0; at < table.size(pile); at++) {
      hash = mix(hash, face(table, table.card(pile, at)));
    }
    return hash;
  }

  private static long inAnyOrder(long before, TableState table, int pile) {
    long sum = 0;
    for (int at = 0; at < table.size(pile); at++) {
      sum += Dice.key(0, face(table, table.card(pile, at)));
    }
    return mix(before, sum);
  }

  private static long face(TableState table, int card) {
    return (long) table.kind(card) << Short.SIZE | table.value(card) & 0xFFFF;
  }

  private static long mix(long hash, long more) {
    return Hashes.stir(hash, more + 1);
  }
}

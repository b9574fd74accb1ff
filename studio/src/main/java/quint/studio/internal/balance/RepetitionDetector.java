package quint.studio.internal.balance;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.Hashes;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/** Watches one game for play that goes round in circles. */
public final class RepetitionDetector {
  private static final int REPEATS = 3;
  private static final int LONGEST_TURN = 200;

  /** An endless game would fill the heap. A loop is still found, unless it is longer than this. */
  private static final int POSITIONS_REMEMBERED = 20_000;

  private static final int FIRST_SLOTS = 256;

  private final List<String> plays = new ArrayList<>();

  // An open hash table, since it is asked in every turn of every game of a report. It holds how
  // often each position has started a turn, and how many cards had been played the first time.
  private long[] positions = new long[FIRST_SLOTS];
  private int[] visits = new int[FIRST_SLOTS];
  private int remembered;

  private int playsBeforeThisTurn;
  private @Nullable Set<String> looping;

  public void played(String card) {
    plays.add(card);
  }

  void asked(int decisionOfTheTurn) {
    if (decisionOfTheTurn == LONGEST_TURN) {
      loopSince(playsBeforeThisTurn);
    }
  }

  public void turnStarts(Table table) {
    turnStarts(INTERNALS.state(table));
  }

  void turnStarts(TableState table) {
    if (remembered == POSITIONS_REMEMBERED) {
      Arrays.fill(visits, 0);
      remembered = 0;
      plays.clear();
    } else if (2 * remembered == visits.length) {
      grow();
    }
    playsBeforeThisTurn = plays.size();
    int slot = slot(position(table));
    if (visits[slot] == 0) {
      remembered++;
      visits[slot] = plays.size() * REPEATS + 1;
    } else if (visits[slot] % REPEATS == REPEATS - 1) {
      loopSince(visits[slot] / REPEATS);
    } else {
      visits[slot]++;
    }
  }

  private int slot(long position) {
    int slot = (int) position & visits.length - 1;
    while (visits[slot] != 0 && positions[slot] != position) {
      slot = slot + 1 & visits.length - 1;
    }
    positions[slot] = position;
    return slot;
  }

  private void grow() {
    long[] earlier = positions;
    int[] counts = visits;
    positions = new long[4 * earlier.length];
    visits = new int[positions.length];
    for (int at = 0; at < earlier.length; at++) {
      if (counts[at] != 0) {
        visits[slot(earlier[at])] = counts[at];
      }
    }
  }

  public boolean found() {
    return looping != null;
  }

  /** The cards that were played in the game's first loop. */
  public Set<String> cards() {
    return looping == null ? Set.of() : looping;
  }

  private void loopSince(int play) {
    if (looping == null) {
      looping = Set.copyOf(plays.subList(play, plays.size()));
    }
  }

  /**
   * A hash of whose turn it is, the hands in any order and the other piles in order. At a basic
   * table, decks and discards go round while play stands still. There only the cards of the supply
   * count, wherever they lie, since buying one is progress.
   */
  private static long position(TableState table) {
    Catalog catalog = table.catalog();
    long hash = table.statesFingerprint() + table.active();
    for (int pile : table.piles()) {
      boolean inOrder = !catalog.isLike(pile, Zone.HAND);
      if (!catalog.isBasic()
          || (PileId.part(pile) != PileId.DECK && PileId.part(pile) != PileId.DISCARD)) {
        for (int index = 0; index < table.size(pile); index++) {
          int card = table.card(pile, index);
          long place = (long) pile << 16 | (inOrder ? index : 0);
          long face = Hashes.stir(place << 32, table.kind(card) << 16 | table.value(card) & 0xFFFF);
          hash += face * face;
        }
      } else if (catalog.hasSupply()) {
        for (int index = 0; index < table.size(pile); index++) {
          int kind = table.kind(table.card(pile, index));
          hash += catalog.kind(kind).supply() > 0 ? Hashes.mix(kind) : 0;
        }
      }
    }
    return Hashes.mix(hash);
  }
}

package quint.ai.internal;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import quint.engine.CardKind;
import quint.engine.GoalRows;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.program.PileId;

/**
 * A board's distance from a goal's rows, remembered for every board that has been seen.
 *
 * <p>Speed costs clarity here. A search asks millions of times a second, so a board's values are
 * read as the digits of an index into one array. All threads share it without a lock, since a race
 * can only store the same byte twice.
 */
final class RowDistance {
  private static final Map<Rules, RowDistance> SHARED = new WeakHashMap<>();
  private static final int MAX_REMEMBERED = 1 << 23;

  private final GoalRows goal;
  private final int lowest;
  private final int highest;
  private final int base;
  private final int longest;

  /** One more than the distance, or 0 if that is unknown or doesn't fit. */
  private final byte[] known;

  private RowDistance(Rules rules) {
    goal = rules.goalRows().orElseThrow();
    IntSummaryStatistics wanted =
        goal.rows().stream().flatMap(List::stream).mapToInt(value -> value).summaryStatistics();
    List<CardKind.Range> ranges =
        rules.components().kinds().stream()
            .filter(kind -> !kind.isMarker())
            .map(CardKind::range)
            .toList();
    // Values that are further than one from every wanted value are all alike, and share a digit.
    int least = ranges.stream().mapToInt(CardKind.Range::min).min().orElse(0);
    int most = ranges.stream().mapToInt(CardKind.Range::max).max().orElse(0);
    lowest = wanted.getCount() == 0 ? least : Math.max(least, wanted.getMin() - 2);
    highest =
        wanted.getCount() == 0 ? least : Math.max(lowest, Math.min(most, wanted.getMax() + 2));
    base = highest - lowest + 1;
    int limit = Math.min(rules.components().zone(Zone.BOARD).limit(), Byte.MAX_VALUE);
    int length = 0;
    long boards = 1;
    while (length < limit && boards * base + 1 <= MAX_REMEMBERED) {
      boards = boards * base + 1;
      length++;
    }
    longest = length;
    known = new byte[(int) boards];
  }

  static RowDistance of(Rules rules) {
    synchronized (SHARED) {
      return SHARED.computeIfAbsent(rules, RowDistance::new);
    }
  }

  int of(Interpreter run, int player) {
    TableState piles = run.table();
    int board = PileId.of(player, PileId.BOARD);
    int size = piles.size(board);
    if (size > longest) {
      return measure(run, board);
    }
    int index = 0;
    for (int slot = 0; slot < size; slot++) {
      int value = run.value(piles.card(board, slot));
      index = index * base + Math.max(lowest, Math.min(highest, value)) - lowest + 1;
    }
    int remembered = Byte.toUnsignedInt(known[index]);
    if (remembered != 0) {
      return remembered - 1;
    }
    int distance = measure(run, board);
    if (distance >= 0 && distance < 0xFF) {
      known[index] = (byte) (distance + 1);
    }
    return distance;
  }

  private int measure(Interpreter run, int board) {
    int[] values = new int[run.table().size(board)];
    Arrays.setAll(values, slot -> run.value(run.table().card(board, slot)));
    return Levenshtein.nearest(goal, values).distance();
  }
}

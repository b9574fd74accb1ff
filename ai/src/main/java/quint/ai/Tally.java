package quint.ai;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import quint.engine.Player;
import quint.engine.Winner;

/**
 * The totals of a {@link Series}.
 *
 * @param lengths for each number of turns, how many games ended in that turn
 */
public record Tally(
    long aWins, long bWins, long draws, long firstPlayerWins, Map<Integer, Long> lengths) {
  /** Copies the lengths, sorted by turn. */
  public Tally {
    lengths = Collections.unmodifiableSortedMap(new TreeMap<>(lengths));
  }

  /** How many games were played. */
  public long games() {
    return aWins + bWins + draws;
  }

  /** The turns of all the games together. */
  public long turns() {
    return lengths.entrySet().stream().mapToLong(each -> each.getKey() * each.getValue()).sum();
  }

  /** The fewest turns within which this percentage of the games ended, or 0 if there are none. */
  public int percentileTurns(int percent) {
    long ended = 0;
    for (Map.Entry<Integer, Long> length : lengths.entrySet()) {
      ended += length.getValue();
      if (ended * 100 >= games() * percent) {
        return length.getKey();
      }
    }
    return 0;
  }

  /** The fewest turns within which half of the games ended. */
  public int medianTurns() {
    return percentileTurns(50);
  }

  /** Adds up games as they end, on any thread. */
  static final class Counter {
    private final Map<Integer, Long> lengths = new TreeMap<>();
    private long aWins;
    private long bWins;
    private long draws;
    private long firstPlayerWins;

    /** Returns the number of games so far. */
    synchronized long add(Winner winner, Player a, int turns) {
      if (winner == Winner.DRAW) {
        draws++;
      } else if (winner.is(a)) {
        aWins++;
      } else {
        bWins++;
      }
      firstPlayerWins += winner == Winner.PLAYER1 ? 1 : 0;
      lengths.merge(turns, 1L, Long::sum);
      return aWins + bWins + draws;
    }

    synchronized Tally tally() {
      return new Tally(aWins, bWins, draws, firstPlayerWins, lengths);
    }
  }
}

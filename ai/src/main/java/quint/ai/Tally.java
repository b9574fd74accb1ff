package quint.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import quint.engine.PlayerId;
import quint.engine.Result;

/**
 * The totals of a {@link Series}.
 *
 * @param aWins the games that the first entrant won, alone or not
 * @param bWins the games that only others won
 * @param draws the games that nobody won
 * @param lengths for each number of turns, how many games ended in that turn
 * @param entrants in the series' order
 */
public record Tally(
    long aWins,
    long bWins,
    long draws,
    long firstPlayerWins,
    Map<Integer, Long> lengths,
    List<Totals> entrants) {
  /**
   * How one entrant did.
   *
   * @param wins a win that partners or tied players share counts for each
   * @param meanScore empty if no game had scores
   */
  public record Totals(long wins, OptionalDouble meanScore) {}

  /** Copies the entrants, and the lengths sorted by turn. */
  public Tally {
    lengths = Collections.unmodifiableSortedMap(new TreeMap<>(lengths));
    entrants = List.copyOf(entrants);
  }

  /** The totals of games for two that have no scores. */
  public Tally(
      long aWins, long bWins, long draws, long firstPlayerWins, Map<Integer, Long> lengths) {
    this(
        aWins,
        bWins,
        draws,
        firstPlayerWins,
        lengths,
        List.of(
            new Totals(aWins, OptionalDouble.empty()), new Totals(bWins, OptionalDouble.empty())));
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
    private final long[] wins;
    private final long[] scores;
    private long games;
    private long scored;
    private long draws;
    private long firstPlayerWins;

    Counter(int entrants) {
      wins = new long[entrants];
      scores = new long[entrants];
    }

    /** Returns the number of games so far. */
    synchronized long add(Result result, Pairing pairing, int turns) {
      boolean hasScores = !result.scores().isEmpty();
      for (int entrant = 0; entrant < wins.length; entrant++) {
        PlayerId seat = pairing.seatOf(entrant);
        wins[entrant] += result.isWonBy(seat) ? 1 : 0;
        scores[entrant] += hasScores ? result.scores().get(seat.ordinal()) : 0;
      }
      scored += hasScores ? 1 : 0;
      draws += result.winners().isEmpty() ? 1 : 0;
      firstPlayerWins += result.isWonBy(PlayerId.PLAYER1) ? 1 : 0;
      lengths.merge(turns, 1L, Long::sum);
      return ++games;
    }

    synchronized Tally tally() {
      List<Totals> entrants = new ArrayList<>();
      for (int at = 0; at < wins.length; at++) {
        entrants.add(
            new Totals(
                wins[at],
                scored == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of((double) scores[at] / scored)));
      }
      return new Tally(wins[0], games - wins[0] - draws, draws, firstPlayerWins, lengths, entrants);
    }
  }
}

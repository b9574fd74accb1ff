package quint.bots.internal.rating;

import java.util.List;
import java.util.Optional;

/**
 * What a tournament has found.
 *
 * @param rows best first
 * @param stronger the one that the sequential test has named
 */
public record Standings(List<Row> rows, long games, Optional<Row> stronger) {
  /**
   * One entrant.
   *
   * @param index in the order in which they were given
   * @param against its score against each entrant, by that one's index
   */
  public record Row(int index, String name, Rating rating, List<PairScore> against) {
    public PairScore total() {
      return against.stream().reduce(PairScore.NONE, PairScore::plus);
    }
  }
}

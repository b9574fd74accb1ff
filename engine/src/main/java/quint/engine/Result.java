package quint.engine;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game came out.
 *
 * @param winners empty for a draw, and for a game for one that was not won
 * @param ranks in seat order, from 1. Players who tie share one, and the next is then skipped
 * @param scores in seat order, or empty if the game has none
 */
public record Result(PlayerSet winners, List<Integer> ranks, List<Integer> scores) {
  /** Copies the lists. */
  public Result {
    ranks = List.copyOf(ranks);
    scores = List.copyOf(scores);
  }

  /** A game for so many in which the others share second place. With no winners, it is a draw. */
  public static Result wonBy(PlayerSet winners, int players) {
    int second = 1 + Integer.bitCount(winners.bits());
    Integer[] ranks = new Integer[players];
    Arrays.setAll(ranks, player -> winners.includes(PlayerId.of(player)) ? 1 : second);
    return new Result(winners, List.of(ranks), List.of());
  }

  /** The result of a game for two. */
  public static Result of(Winner winner) {
    return wonBy(new PlayerSet(winner == Winner.DRAW ? 0 : 1 << winner.ordinal()), 2);
  }

  /** Whether this player has won, alone or not. */
  public boolean isWonBy(PlayerId player) {
    return winners.includes(player);
  }

  /** Whether a game has ended, and this player has won it. */
  public static boolean isWin(@Nullable Result result, PlayerId player) {
    return result != null && result.isWonBy(player);
  }

  /** The winners' spelling in files, such as {@code player1 player3}, or else {@code draw}. */
  public String winnerId() {
    return winners.isEmpty()
        ? "draw"
        : String.join(" ", winners.players().stream().map(PlayerId::id).toList());
  }

  /** Whether several played and nobody won. */
  public boolean isDraw() {
    return winners.isEmpty() && ranks.size() > 1;
  }

  /**
   * The result as that of a game for two.
   *
   * @throws Refusal if it was for any other number
   */
  public Winner asWinner() {
    if (ranks.size() != 2) {
      throw new Refusal("a game for " + ranks.size() + " has no Winner: use its Result");
    }
    return winners.bits() == 1
        ? Winner.PLAYER1
        : winners.bits() == 2 ? Winner.PLAYER2 : Winner.DRAW;
  }
}

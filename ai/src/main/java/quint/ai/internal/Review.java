package quint.ai.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Level;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

/**
 * A game gone over by the expert: the chance of winning after each turn, and what each move cost. A
 * move is judged by what its player could see, so bad luck is never called a mistake.
 *
 * @param moves in the order of play
 * @param graphs each player's chance after turns in which a move was made, as it looks to someone
 *     who sees every hand. A finished game's last point is its result
 */
public record Review(List<Played> moves, Map<PlayerId, List<Point>> graphs) {
  /**
   * A move that cost less than this is within the noise of the estimates, in a game for two. Among
   * more players, chances and costs are smaller in proportion.
   */
  public static final double NOTABLE_COST = 0.06;

  public Review {
    moves = List.copyOf(moves);
    graphs = Map.copyOf(graphs);
  }

  /** The review of a game for two, from player 1's graph. */
  public Review(List<Played> moves, List<Point> graph) {
    this(
        moves,
        Map.of(
            PlayerId.PLAYER1,
            graph,
            PlayerId.PLAYER2,
            graph.stream().map(point -> new Point(point.turn(), 1 - point.chance())).toList()));
  }

  /**
   * One move: a player's answers, up to the turn's end or to something that they had to react to.
   *
   * @param at the number of events before it, so {@code upTo(at)} waits at its first prompt
   * @param text what was played, in words
   * @param chance the player's chance of winning after it as far as they could tell, from 0 to 1
   * @param better the expert's move in words, or null if that would have done no better
   * @param cost how much higher the chance would then have been, or 0
   */
  public record Played(
      int at,
      int turn,
      PlayerId player,
      String text,
      double chance,
      @Nullable String better,
      double cost) {}

  /** A point on the graph: a player's chance of winning, from 0 to 1, after a turn. */
  public record Point(int turn, double chance) {}

  /**
   * Reviews a game, the same way every time. It takes seconds, and an interrupt cancels it.
   *
   * @param effort see {@link Computer#effort}
   * @param progress is told the share that is done, up to 1, on the calling thread
   */
  public static Review of(
      Transcript transcript, Narrator narrator, double effort, DoubleConsumer progress) {
    return new Reviewer(transcript, narrator, new Computer(Level.EXPERT, 0, effort))
        .review(progress);
  }

  /** One player's graph. */
  public List<Point> chances(PlayerId player) {
    return graphs.getOrDefault(player, List.of());
  }

  /** Everybody's moves whose cost is notable, the costliest first. */
  public List<Played> costliest() {
    double notable = NOTABLE_COST * 2 / Math.max(2, graphs.size());
    return moves.stream()
        .filter(move -> move.cost() >= notable)
        .sorted(Comparator.comparingDouble(Played::cost).reversed())
        .toList();
  }
}

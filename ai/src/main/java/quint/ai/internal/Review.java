package quint.ai.internal;

import java.util.Comparator;
import java.util.List;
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
 * @param graph player 1's chance after each turn in which a move was made, as it looks to someone
 *     who sees both hands. A finished game's last point is its result
 */
public record Review(List<Played> moves, List<Point> graph) {
  /** A move that cost less than this is within the noise of the estimates. */
  public static final double NOTABLE_COST = 0.06;

  public Review {
    moves = List.copyOf(moves);
    graph = List.copyOf(graph);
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
      double cost) {
    /** Either player's chance of winning after the move. */
    public double chance(PlayerId of) {
      return of == player ? chance : 1 - chance;
    }
  }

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

  /** The {@link #graph} for either player. */
  public List<Point> chances(PlayerId player) {
    return player == PlayerId.PLAYER1
        ? graph
        : graph.stream().map(point -> new Point(point.turn(), 1 - point.chance())).toList();
  }

  /** Both players' moves that cost at least {@link #NOTABLE_COST}, the costliest first. */
  public List<Played> costliest() {
    return moves.stream()
        .filter(move -> move.cost() >= NOTABLE_COST)
        .sorted(Comparator.comparingDouble(Played::cost).reversed())
        .toList();
  }
}

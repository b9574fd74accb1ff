package quint.ai.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.internal.reasons.Phrasing;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

/**
 * One player's game, gone over by the expert. Every chance is that of winning, from 0 to 1, as far
 * as the player could tell at the time. So bad luck is never called a mistake.
 *
 * @param graph the chance after each of their moves, and at the end of a finished game. A moment
 *     has two points: the chance that the better move had, and then the one that was left
 * @param moments at most {@link #MOST_MOMENTS}, in the order of play
 */
public record Review(PlayerId player, List<Point> graph, List<Moment> moments) {
  public static final int MOST_MOMENTS = 3;

  public Review {
    graph = List.copyOf(graph);
    moments = List.copyOf(moments);
  }

  /** {@code at} is the number of events before the move, or all of them for the result. */
  public record Point(int at, int turn, double chance) {}

  /**
   * A move: a player's answers up to the turn's end, or to something that they had to react to.
   *
   * @param chance after it
   */
  public record Choice(String text, List<Integer> answers, double chance) {}

  /**
   * A move that mattered.
   *
   * @param at the number of events before it, so {@code upTo(at)} waits at its first prompt
   * @param reason one sentence
   */
  public record Moment(int at, int turn, Choice played, Choice better, String reason) {
    public double cost() {
      return better.chance() - played.chance();
    }

    /** Such as "Turn 7: from 80% to 41%". */
    public String title() {
      return "Turn "
          + turn
          + ": from "
          + Phrasing.percent(better.chance())
          + " to "
          + Phrasing.percent(played.chance());
    }
  }

  /**
   * Reviews a player's moves, the same way every time. It takes seconds, and an interrupt cancels
   * it.
   *
   * @param effort see {@link Computer#effort}
   * @param progress is told the share that is done, up to 1, on the calling thread
   */
  public static Review of(
      Transcript transcript,
      PlayerId player,
      Narrator narrator,
      double effort,
      DoubleConsumer progress) {
    return new Reviewer(transcript, player, narrator, new Computer(Level.EXPERT, 0, effort))
        .review(progress);
  }

  /** The moment whose fall ends at this point of the graph, if any. */
  public Optional<Moment> fallingTo(int index) {
    int at = graph.get(index).at();
    return moments.stream()
        .filter(moment -> index > 0 && moment.at() == at && graph.get(index - 1).at() == at)
        .findAny();
  }
}

package quint.ai;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Table;

/**
 * One way to finish a turn, as a computer player weighed it.
 *
 * @param text in words; it has card names in it, so show it as plain text
 * @param indexes the answers to give, from the prompt at which the plan was made. They stop early
 *     if another player must choose or something unseen turns up, and the rest supposes the best
 *     play
 * @param answers what those indexes stand for
 * @param table where the move is judged, before drawing, as its player would see it
 * @param guessed whether that table rests on cards or choices that the player could only imagine
 * @param score more is better: see {@link Explanation#scoring}. A level that goes by what it has
 *     learned doesn't rank by it
 * @param rank from 1; moves that the player can't tell apart share one, as do those whose estimates
 *     differ by less than the luck of their games
 * @param inPool whether it was among those that the pick was drawn from
 * @param estimate null unless a search tried the move out
 */
public record Move(
    String text,
    List<Integer> indexes,
    List<Answer> answers,
    Table table,
    boolean guessed,
    Distances distances,
    int score,
    int rank,
    boolean inPool,
    @Nullable Estimate estimate) {
  /** The score of a win, above any that distances can give. */
  public static final int WIN = 10_000_000;

  /** The score of a loss. */
  public static final int LOSS = -WIN;

  /** Copies the lists. */
  public Move {
    indexes = List.copyOf(indexes);
    answers = List.copyOf(answers);
  }

  /** The resulting boards and winner. */
  public Outcome outcome() {
    return Outcome.of(table);
  }

  /** The score for people: "win", "loss", "+2", "0" or "-1". */
  public String scoreText() {
    return score == WIN ? "win" : score == LOSS ? "loss" : (score > 0 ? "+" : "") + score;
  }
}

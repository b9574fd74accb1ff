package quint.presenter.internal.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;

/**
 * How a game came out.
 *
 * @param headline such as "You lose"
 * @param detail such as "Classic wins on turn 12"
 * @param sentence both in one, for where there is no room for a headline
 * @param standings the best first. Empty if the headline says all: no scores, and at most two sides
 */
public record GameResult(
    Outcome outcome, String headline, String detail, String sentence, List<Standing> standings) {
  /** A result with no standings. */
  public GameResult(Outcome outcome, String headline, String detail, String sentence) {
    this(outcome, headline, detail, sentence, List.of());
  }

  /** For the people at this screen. It is a win unless all of them have lost to somebody else. */
  public enum Outcome {
    WIN,
    LOSS,
    DRAW
  }

  /**
   * Where a player or a team came.
   *
   * @param rank from 1. Those who tie share one
   * @param score null in a game without scores
   */
  public record Standing(
      String name, List<PlayerId> players, int rank, @Nullable Integer score, boolean won) {}
}

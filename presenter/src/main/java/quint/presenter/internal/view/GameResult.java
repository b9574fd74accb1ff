package quint.presenter.internal.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.PlayerId;

/**
 * How a game came out.
 *
 * @param headline such as "You lose"
 * @param detail such as "Classic wins on turn 12"
 * @param sentence both in one, for where there is no room for a headline
 * @param standings the best first. Empty if the headline says all: no scores, and at most two sides
 * @param payoff null for an ending that needs no ceremony, such as a puzzle's
 */
public record GameResult(
    Outcome outcome,
    String headline,
    String detail,
    String sentence,
    List<Standing> standings,
    @Nullable Payoff payoff) {
  /** A result with no standings and no payoff. */
  public GameResult(Outcome outcome, String headline, String detail, String sentence) {
    this(outcome, headline, detail, sentence, List.of(), null);
  }

  /** This result with a payoff that says these things. */
  public GameResult noting(List<String> notes) {
    return with(new Payoff(payoff == null ? List.of() : payoff.cards(), notes, ""));
  }

  public GameResult with(Payoff shown) {
    return new GameResult(outcome, headline, detail, sentence, standings, shown);
  }

  /**
   * What makes an event of the end.
   *
   * @param cards those that the winner won with, from left to right; perhaps none
   * @param notes what the result means beyond this game, such as for the record. The first is the
   *     news
   * @param share a line to send to friends, or empty
   */
  public record Payoff(List<Card> cards, List<String> notes, String share) {}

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

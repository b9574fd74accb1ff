package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;

/**
 * What speaks for and against a move.
 *
 * @param deals how many imagined deals it was played on in
 * @param winsSoon the share of them that are won by the end of the mover's next turn
 * @param replies the likeliest first
 * @param line how the game goes on after the likeliest reply, in one of those deals, from the move
 *     itself
 * @param factors what has changed on the table, the weightiest first
 */
public record Reasons(
    int deals,
    @Nullable Threat allows,
    @Nullable Met meets,
    double winsSoon,
    List<Reply> replies,
    List<PlayStep> line,
    List<Factor> factors) {
  /**
   * A threat that another move allows, and this one doesn't, or far less often.
   *
   * @param other that move
   */
  public record Met(Threat threat, Move other) {
    /** A clause, such as {@code “Play Ace” loses at once if Ann holds King (35%)}. */
    public String text() {
      return "“" + other.text() + "” " + threat.text();
    }
  }

  /** A sentence for each threat, the mover's own included. */
  public List<String> threats() {
    List<String> sentences = new ArrayList<>();
    if (allows != null) {
      sentences.add("It " + allows.text() + ".");
    }
    if (meets != null) {
      sentences.add("It meets a threat: " + meets.text() + ".");
    }
    if (winsSoon == 1 && replies.isEmpty()) {
      sentences.add("It wins the game in every imagined deal.");
    } else if (winsSoon > 0) {
      sentences.add(
          "It wins in this turn or the next in " + Phrasing.percent(winsSoon) + " of the deals.");
    }
    return sentences.isEmpty()
        ? List.of("No threat shows in " + deals + " imagined deals.")
        : sentences;
  }
}

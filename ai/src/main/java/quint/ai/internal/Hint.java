package quint.ai.internal;

import java.util.Optional;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.Reasons;
import quint.ai.internal.reasons.Threat;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Advice for a person, worked out from nothing but what they can see.
 *
 * @param move the rest of the turn, in words that speak to the player
 * @param why one sentence
 */
public record Hint(Move move, String why) {
  /** Always the same, so that asking twice gives one hint. */
  private static final Computer ADVISER = new Computer(Level.EXPERT, 0);

  /** A win or a loss with less of a chance is not the reason for a move. */
  private static final double LIKELY = 0.2;

  /**
   * The expert's move. It takes a moment, so keep it off a window's thread; an interrupt cancels
   * it.
   *
   * @throws Refusal if the view's player is not being asked
   */
  public static Hint of(View view, Narrator narrator) {
    Narrator toThePlayer = narrator.viewedBy(view.viewer());
    Explanation explanation = Explanation.of(view, ADVISER, toThePlayer);
    return new Hint(explanation.pick(), why(view, explanation, toThePlayer));
  }

  private static String why(View view, Explanation explanation, Narrator narrator) {
    Move move = explanation.pick();
    if (move.score() == Move.WIN && !move.guessed()) {
      return "It wins the game.";
    } else if (move.score() == Move.LOSS && !move.guessed()) {
      return "No move saves the game.";
    } else if (explanation.moves().size() == 1) {
      return "Your other moves come to the same.";
    }
    Analyst analyst = new Analyst(view, explanation, narrator);
    Reasons reasons = analyst.reasons(move);
    return threat(reasons)
        .or(() -> followUp(reasons, view.viewer()))
        .orElseGet(() -> judgement(explanation, analyst));
  }

  private static Optional<String> threat(Reasons reasons) {
    Threat allowed = reasons.allows();
    Reasons.Met met = reasons.meets();
    if (met != null && met.threat().losesGame()) {
      return Optional.of("It meets a threat: another move " + met.threat().text() + ".");
    } else if (reasons.winsSoon() >= LIKELY) {
      return Optional.of(
          "With it you have a "
              + Phrasing.percent(reasons.winsSoon())
              + " chance to win by your next turn.");
    } else if (met != null) {
      return Optional.of("The next best move " + met.threat().text() + ".");
    }
    return Optional.ofNullable(allowed)
        .filter(threat -> threat.losesGame() && threat.chance() >= LIKELY)
        .map(threat -> "It is your best try, though it " + threat.text() + ".");
  }

  /** What the player can surely do next, if nobody moves in between. */
  private static Optional<String> followUp(Reasons reasons, PlayerId you) {
    return reasons.replies().stream()
        .filter(next -> next.player() == you && next.chance() == 1 && !next.varies())
        .findFirst()
        .map(next -> "It lets you go on with \"" + next.move() + "\".");
  }

  /** The weightiest thing in its favour. The pick is the first move. */
  private static String judgement(Explanation explanation, Analyst analyst) {
    Move next = explanation.moves().get(1);
    boolean isTied = next.rank() == 1;
    String opening = isTied ? "It is tied for best" : "It beats the next best move";
    return analyst.factors(explanation.pick(), isTied ? null : next).stream()
        .filter(factor -> factor.effect() > 0 && factor.isCertain())
        .findFirst()
        .map(factor -> opening + (isTied ? ", and leaves " : " by leaving ") + factor.text() + ".")
        .orElse(opening + " in imagined games.");
  }
}

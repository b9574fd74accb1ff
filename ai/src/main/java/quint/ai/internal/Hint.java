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

  /** A reply with more characters is too much for a hint. */
  private static final int SHORT = 80;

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
        .orElseGet(() -> judgement(explanation, analyst, reasons));
  }

  private static Optional<String> threat(Reasons reasons) {
    Threat allowed = reasons.allows();
    Reasons.Met met = reasons.meets();
    if (met != null && met.threat().losesGame()) {
      return Optional.of("It meets a threat: another move " + met.threat().text() + ".");
    } else if (reasons.winsSoon() >= LIKELY) {
      return Optional.of(
          "With it you win by your next turn in "
              + Phrasing.percent(reasons.winsSoon())
              + " of imagined games.");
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
        .map(next -> "It lets you go on with “" + next.move() + "”.");
  }

  /** What most sets it apart from the best of the worse moves, or else what to expect after it. */
  private static String judgement(Explanation explanation, Analyst analyst, Reasons reasons) {
    Move pick = explanation.pick();
    boolean isTied = explanation.isTied(pick);
    String opening = isTied ? "It is tied for best" : "It did best in imagined games";
    return explanation.moves().stream()
        .filter(move -> move.rank() > pick.rank())
        .limit(1)
        .flatMap(worse -> analyst.factors(pick, worse).stream())
        .filter(factor -> factor.effect() > 0 && factor.isVisible())
        .findFirst()
        .map(
            factor ->
                (isTied ? opening + ", and beats the rest" : "It beats the next best move")
                    + " by leaving "
                    + factor.text()
                    + ".")
        .or(
            () ->
                reasons.replies().stream()
                    .findFirst()
                    .filter(reply -> reply.move().length() <= SHORT)
                    .map(
                        reply ->
                            opening
                                + "; likeliest next is “"
                                + reply.move()
                                + "” ("
                                + Phrasing.percent(reply.chance())
                                + ")."))
        .orElse(opening + ".");
  }
}

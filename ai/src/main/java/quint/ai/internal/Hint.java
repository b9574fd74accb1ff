package quint.ai.internal;

import java.util.Locale;
import quint.ai.Computer;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Advice for a person, worked out from nothing but what they can see.
 *
 * @param move the rest of the turn, in words that speak to the player
 * @param why a sentence or two
 */
public record Hint(Move move, String why) {
  /** Always the same, so that asking twice gives one hint. */
  private static final Computer ADVISER = new Computer(Level.EXPERT, 0);

  /**
   * The expert's move. It takes a moment, so keep it off a window's thread; an interrupt cancels
   * it.
   *
   * @throws Refusal if the view's player is not being asked
   */
  public static Hint of(View view, Narrator narrator) {
    Explanation explanation = Explanation.of(view, ADVISER, narrator.viewedBy(view.viewer()));
    return new Hint(explanation.pick(), why(explanation));
  }

  private static String why(Explanation explanation) {
    Move move = explanation.pick();
    Estimate estimate = move.estimate();
    if (move.score() == Move.WIN) {
      return move.guessed() ? "With luck, it wins this turn." : "It wins the game.";
    } else if (move.score() == Move.LOSS && !move.guessed()) {
      return "No move saves the game.";
    }
    if (!explanation.table().components().isBasic()) {
      // Here the distances may count unseen cards, and the end is often too far off for a chance.
      return explanation.moves().size() == 1 || estimate == null
          ? "Your other moves come to the same."
          : "It did best when the next turns were played out, with the unseen cards dealt at random.";
    }
    PlayerId you = explanation.chooser();
    PlayerId other = PlayerId.of(1 - you.ordinal());
    int gain = explanation.distances().of(you) - move.distances().of(you);
    int setback = move.distances().of(other) - explanation.distances().of(other);
    String effect;
    if (gain > 0 && setback > 0) {
      effect = "It brings you nearer to the goal, and sets your opponent back.";
    } else if (gain > 0) {
      effect = "It brings you nearer to the goal.";
    } else if (setback > 0) {
      effect = "It sets your opponent back.";
    } else {
      effect = "It leaves you best placed for the next turns.";
    }
    return estimate == null
        ? effect
        : String.format(
            Locale.ROOT,
            "%s Your chance of winning is then about %d%%.",
            effect,
            Math.max(5, Math.min(95, 5 * Math.round(estimate.chance() * 20))));
  }
}

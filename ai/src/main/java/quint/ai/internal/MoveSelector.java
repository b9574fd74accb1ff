package quint.ai.internal;

import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/** How one level chooses among the ways to finish a turn. Used by one thread at a time. */
interface MoveSelector {
  /**
   * Chooses a line.
   *
   * @param dealt the view's game with the unseen cards dealt at random; it must be left as it is
   * @param seed for this decision alone
   * @param listAll whether to list the lines that had no chance too; it never changes the pick
   */
  MoveChoice select(View view, Game dealt, long seed, boolean listAll);

  /** How this level scores the end of a line. */
  default Evaluator evaluator(Game dealt) {
    return Evaluator.distanceDifference(dealt.rules());
  }

  /** The seed for one decision, so that a loaded game goes on as it would have. */
  static long seedFor(long seed, int turn, int decision) {
    return Dice.key(Dice.key(seed, turn), decision);
  }
}

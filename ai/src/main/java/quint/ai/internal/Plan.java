package quint.ai.internal;

import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.View;

/** A chosen line, and what the player expects to see while it follows it. */
final class Plan {
  /** The view at which the plan was made. */
  final View view;

  /** The game that was imagined from that view. */
  final Game dealt;

  final MoveChoice choice;
  private final int[] answerCounts;

  /** Picks a line for the view's prompt. */
  Plan(MoveSelector selector, View view, long ownSeed, boolean listAll) {
    long seed = MoveSelector.seedFor(ownSeed, view.turn(), view.decision());
    this.view = view;
    dealt = view.deal(seed);
    dealt.stopAt(Horizon.VERDICT);
    choice = selector.select(view, dealt, seed, listAll);
    TurnLine line = choice.pick();
    answerCounts = new int[line.length()];
    Game game = dealt.copy();
    for (int step = 0; step < line.length(); step++) {
      answerCounts[step] = game.answerCount();
      if (step + 1 < line.length()) {
        game.answer(line.answer(step));
      }
    }
  }

  /**
   * Whether the plan still holds after so many of its answers. A card that the imagined game did
   * not have, such as one that reacts from the opponent's hand, may have upset it.
   */
  boolean holds(View now, int given) {
    return given < answerCounts.length
        && now.turn() == view.turn()
        && now.surprises() == view.surprises()
        && now.decision() == view.decision() + given
        && now.answerCount() == answerCounts[given];
  }
}

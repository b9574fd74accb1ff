package quint.engine.internal;

import quint.engine.Horizon;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Step;

/**
 * What leads to a choice: a copy of a game and its next step, just after the choice before or at
 * the start of a turn. {@link OpenPlay} runs it again with other cards in the chooser's hand.
 */
record Lead(Interpreter game, Step next) {
  /** Has a game keep its lead, if it keeps its players' deductions. Returns the step. */
  static Step keep(Interpreter game, Step next) {
    if (game.table.keepsHistory() && !game.table.catalog.isBasic()) {
      game.lead = null; // Or each copy would hold on to the one before.
      game.lead = game.triggers == null ? of(game.copy(), next) : null;
    }
    return next;
  }

  private static Lead of(Interpreter copy, Step next) {
    copy.table.forgetHistory();
    copy.stopAt(Horizon.TURN_END, copy.table.turn());
    return new Lead(copy, next);
  }

  /**
   * Tells the table what it would show if the card that has just been chosen were played openly.
   */
  void picked(Interpreter now, ChoiceStep choice, int cell) {
    boolean isPlain = choice.purpose() == ChoiceStep.Purpose.CHOICE && !now.isAskingInSecret();
    now.table.expect(isPlain ? OpenPlay.of(this, now, choice.card(now, cell)) : null);
  }

  /**
   * Whether a card is offered when a changed copy of the game is run to its next choice, even one
   * with a single answer. That spoils the copy.
   */
  boolean offers(Interpreter trial, int card) {
    trial.stopsAtAnyChoice = true;
    trial.resumeAt(next);
    return trial.offers(card);
  }
}

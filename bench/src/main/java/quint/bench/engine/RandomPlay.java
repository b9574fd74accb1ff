package quint.bench.engine;

import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Rules;

/** Gives uniformly random answers, in game after game. */
final class RandomPlay {
  private final Rules rules;
  private final Dice dice = new Dice(1);
  private Game game;

  RandomPlay(Rules rules) {
    this.rules = rules;
    this.game = Game.deal(rules, 1);
  }

  /** Plays on for this many turns. */
  Game turns(int count) {
    for (int played = 0; played < count; played++) {
      if (!game.isWaiting()) {
        game = Game.deal(rules, dice.next());
      }
      for (int turn = game.turn(); game.isWaiting() && game.turn() == turn; ) {
        game.answer(dice.below(game.answerCount()));
      }
    }
    return game;
  }
}

package example;

import quint.ai.Distances;
import quint.ai.Level;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Match;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.Winner;

/** Finishes the turn at random many times, and begins the finish that ends nearest to the goal. */
public final class OwnAi implements Strategy {
  private final Dice dice = new Dice(1);

  @Override
  public int choose(View view) {
    int best = 0;
    int nearest = Integer.MAX_VALUE;
    for (int trial = 0; trial < 20 * view.answerCount(); trial++) {
      int answer = trial % view.answerCount();
      Game game = view.deal(dice.next()); // The unseen cards are dealt at random.
      game.stopAt(Horizon.VERDICT);
      game.answer(answer);
      while (game.isWaiting()) {
        game.answer(dice.below(game.answerCount()));
      }
      int distance = Distances.of(view.rules(), game.table()).of(view.player());
      if (distance < nearest) {
        best = answer;
        nearest = distance;
      }
    }
    return best;
  }

  public static void main(String[] args) {
    Rules rules = new Packs().load("abbey").rules();
    int wins = 0;
    for (int seed = 0; seed < 10; seed++) {
      Transcript start = Transcript.newGame(rules, seed);
      Transcript game = Match.play(start, new OwnAi(), Level.RANDOM.strategy(seed));
      wins += game.table().winner() == Winner.PLAYER1 ? 1 : 0;
    }
    System.out.println("Won " + wins + " of 10 against random");
  }
}

package example;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quint.ai.Agent;
import quint.engine.Bot;
import quint.engine.BotNote;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Result;
import quint.engine.Strategy;
import quint.engine.View;

/** A player for any pack: it plays each answer out at random, and takes the one that wins most. */
public final class Rollouts implements Agent {
  @Override
  public String id() {
    return "rollouts";
  }

  @Override
  public Strategy strategy(long seed, double effort) {
    Dice dice = new Dice(seed);
    int games = (int) Math.ceil(20 * effort);
    return new Bot() {
      private List<Double> chances = List.of();

      @Override
      public int choose(View view) {
        chances =
            IntStream.range(0, view.answerCount())
                .mapToObj(answer -> chance(view, answer, games, dice))
                .toList();
        return chances.indexOf(Collections.max(chances));
      }

      @Override
      public Optional<BotNote> note() {
        return Optional.of(new BotNote(games + " random games for each answer", chances));
      }
    };
  }

  private static double chance(View view, int answer, int games, Dice dice) {
    int won = 0;
    for (int played = 0; played < games; played++) {
      Game game = view.deal(dice.next()); // The unseen cards are dealt at random.
      game.answer(answer);
      while (game.isWaiting()) {
        game.answer(dice.below(game.answerCount()));
      }
      won += Result.isWin(game.result(), view.viewer()) ? 1 : 0;
    }
    return (double) won / games;
  }
}

package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.stream.DoubleStream;
import quint.ai.internal.judgement.Learned;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Program;

/**
 * Finds out how large a pack's distances and scores usually are, from some games played at random.
 */
final class UnitFinder {
  private static final int GAMES = 40;
  private static final int MOST_ANSWERS = 1_000;
  private static final int SOME_ANSWERS = 100;
  private static final double MOSTLY = 0.6;

  private UnitFinder() {}

  static Learned.Units of(Rules rules, long seed) {
    Dice dice = new Dice(seed);
    Evaluator evaluator = Evaluator.distanceDifference(rules);
    Program.Goal goal = INTERNALS.program(rules).code().goal();
    ScoreLead lead = new ScoreLead(rules);
    DoubleStream.Builder distances = DoubleStream.builder();
    DoubleStream.Builder gains = DoubleStream.builder();
    for (int played = 0; played < GAMES; played++) {
      Interpreter game = INTERNALS.interpreter(newGame(rules, dice));
      int deal = game.deals();
      int before = lead.of(game, 0);
      for (int answers = 0;
          game.answerCount() > 0 && game.deals() == deal && answers < MOST_ANSWERS;
          answers++) {
        game.answer(dice.below(game.answerCount()));
        distances.add(evaluator.standing(game, 0));
      }
      gains.add(lead.of(game, 0) - before);
    }
    return new Learned.Units(
        goal.hasDistance() ? size(distances) : 0,
        goal.score() == null ? 0 : size(gains),
        goal.hasDistance() ? guesses(rules, dice) : List.of());
  }

  /**
   * The rivals' usual distance, if it differs between two deals that a player can't tell apart by
   * most of what it differs between two games. Imagined hands are random, and real ones have been
   * improved, so such a distance would mislead.
   */
  private static List<Integer> guesses(Rules rules, Dice dice) {
    Evaluator evaluator = Evaluator.distanceDifference(rules);
    long unseen = 0;
    long between = 0;
    long sum = 0;
    for (int played = 0, before = 0; played < GAMES; played++) {
      Game game = newGame(rules, dice);
      for (int left = dice.below(SOME_ANSWERS); left > 0 && game.isWaiting(); left--) {
        game.answer(dice.below(game.answerCount()));
      }
      int viewer = game.isWaiting() ? game.askedPlayer().ordinal() : 0;
      int real = evaluator.nearestOpponent(INTERNALS.interpreter(game), viewer);
      if (game.isWaiting()) {
        Game imagined = game.view(game.askedPlayer()).deal(dice.next());
        unseen +=
            Math.abs(real - evaluator.nearestOpponent(INTERNALS.interpreter(imagined), viewer));
      }
      between += played == 0 ? 0 : Math.abs(real - before);
      sum += real;
      before = real;
    }

    return unseen > MOSTLY * between ? List.of((int) (sum / GAMES)) : List.of();
  }

  /** In an imagined game, an endless loop is an end and not an error. */
  private static Game newGame(Rules rules, Dice dice) {
    return INTERNALS.imagine(
        rules, rules.components().unpacked(), dice.next(), Horizon.GAME_END, null);
  }

  /** The root of the mean square, and at least 1. */
  private static int size(DoubleStream.Builder numbers) {
    return (int)
        Math.max(
            1,
            Math.round(
                Math.sqrt(numbers.build().map(number -> number * number).average().orElse(0))));
  }
}

package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.stream.DoubleStream;
import quint.ai.internal.judgement.Learned;
import quint.engine.Dice;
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

  private UnitFinder() {}

  static Learned.Units of(Rules rules, long seed) {
    Dice dice = new Dice(seed);
    Evaluator evaluator = Evaluator.distanceDifference(rules);
    Program.Goal goal = INTERNALS.program(rules).code().goal();
    ScoreLead lead = new ScoreLead(rules);
    DoubleStream.Builder distances = DoubleStream.builder();
    DoubleStream.Builder gains = DoubleStream.builder();
    for (int played = 0; played < GAMES; played++) {
      Interpreter game =
          INTERNALS.interpreter(
              INTERNALS.imagine(
                  rules, rules.components().unpacked(), dice.next(), Horizon.GAME_END, null));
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
        goal.hasDistance() ? size(distances) : 0, goal.score() == null ? 0 : size(gains));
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

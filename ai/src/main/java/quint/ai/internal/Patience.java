package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Optional;
import java.util.OptionalInt;
import quint.ai.internal.judgement.Judgement;
import quint.engine.CounterRule;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Rules;

/**
 * In practice, now and then puts off a move that ends a phase, such as going out. A player who
 * always makes it never sees what waiting would bring, and a random move is too poor to show that.
 */
final class Patience {
  /** One such move in so many is put off. */
  private static final int RARITY = 3;

  /** So many of the best moves are looked through for one that stays in the phase. */
  private static final int LINES = 16;

  /** Its own, so that a look which finds nothing takes no work from the round. */
  private final MoveGenerator generator;

  private final int budget;

  Patience(Rules rules, Judgement judgement, int budget) {
    generator = new MoveGenerator(new LearnedEvaluator(rules, judgement));
    this.budget = budget;
  }

  /** Sometimes the best line that stays in the phase, if the chosen one doesn't. */
  Optional<TurnLine> instead(Game game, TurnLine chosen, long seed) {
    if (INTERNALS.program(game.rules()).code().phasesWithTurns().isEmpty()
        || chosen.wins()
        || new Dice(seed).below(RARITY) != 0
        || stays(game, chosen)) {
      return Optional.empty();
    }
    BestLines list = new BestLines(LINES, Equivalence.WHOLE_TABLE, seed);
    generator.generate(game, budget, list);
    return list.lines().stream().filter(line -> stays(game, line)).findFirst();
  }

  private static boolean stays(Game game, TurnLine line) {
    Game after = game.copy();
    INTERNALS.interpreter(after).stopAt(Horizon.TURN_END, game.turn());
    line.follow(INTERNALS.interpreter(after));
    return phase(after).equals(phase(game));
  }

  private static OptionalInt phase(Game game) {
    return game.table().counter(PlayerId.PLAYER1, CounterRule.PHASE);
  }
}

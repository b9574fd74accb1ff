package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.OptionalDouble;
import quint.ai.Move;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.Program;

/**
 * By how much the mean score of a player's side is better than that of the others. It is multiplied
 * by the number of other sides, to stay whole. Without scores it is 0.
 */
final class ScoreLead {
  private final Program.Goal goal;
  private final Catalog catalog;
  private final int allies;
  private final int otherSides;

  ScoreLead(Rules rules) {
    goal = INTERNALS.program(rules).code().goal();
    catalog = INTERNALS.catalog(rules.components());
    allies = Integer.bitCount(catalog.team(0));
    otherSides = Math.max(1, catalog.players() / allies - 1);
  }

  int of(Interpreter game, int player) {
    Formula score = goal.score();
    Result result = game.table().result();
    long lead = 0;
    for (int each = 0; score != null && each < catalog.players(); each++) {
      long points =
          result == null || result.scores().isEmpty()
              ? game.measure(each, score)
              : result.scores().get(each);
      lead += (catalog.team(player) >> each & 1) != 0 ? otherSides * points : -points;
    }
    return (int)
        Math.max(-Move.WIN, Math.min(Move.WIN, (goal.lowestWins() ? -lead : lead) / allies));
  }

  /** A lead in points, if the game has scores. */
  OptionalDouble inPoints(double lead) {
    return goal.score() == null ? OptionalDouble.empty() : OptionalDouble.of(lead / otherSides);
  }
}

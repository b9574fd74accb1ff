package quint.ai.internal;

import java.util.List;
import java.util.Optional;
import quint.engine.Game;
import quint.engine.View;

/**
 * Looks for a line that wins with no luck. One that needs some must prove itself like any other.
 */
final class SureWin {
  private static final int MOST_CHECKED = 8;

  private SureWin() {}

  /** Among lines that have been listed, best first. */
  static Optional<TurnLine> among(List<TurnLine> lines, View view, Game dealt) {
    return lines.stream()
        .limit(MOST_CHECKED)
        .filter(line -> line.wins() && needsNoLuck(line, view, dealt))
        .findFirst();
  }

  /**
   * Through the whole turn, in so many answers, with the distance as a guide. That finds a win
   * which takes several moves, or which a sample has missed.
   */
  static Optional<TurnLine> inTheTurn(View view, Game dealt, long seed, int answers) {
    BestLines whole = BestLines.greedy(seed);
    new MoveGenerator(Evaluator.distanceDifference(dealt.rules())).generate(dealt, answers, whole);
    return among(whole.lines(), view, dealt);
  }

  private static boolean needsNoLuck(TurnLine line, View view, Game dealt) {
    Game game = dealt.copy();
    int surprises = game.surprises(dealt.askedPlayer());
    line.answers().forEach(game::answer);
    return game.surprises(dealt.askedPlayer()) == surprises && OtherDeals.of(view).allWin(line);
  }
}

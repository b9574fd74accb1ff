package quint.ai.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/** The yardstick for every other player and for balance figures, so its behaviour stays fixed. */
final class ClassicPlayer implements MoveSelector {
  private static final int POOL = 3;
  private static final int MARGIN = 1;

  private @Nullable MoveGenerator generator;

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    if (generator == null) {
      generator = new MoveGenerator(evaluator(dealt));
    }
    BestLines list =
        listAll
            ? new BestLines(BestLines.ALL, Equivalence.BOARDS_AND_HAND, seed)
            : BestLines.nearTheBest(POOL, MARGIN, seed);
    boolean complete = generator.generate(dealt, MoveGenerator.USUAL_BUDGET, list).isComplete();
    List<TurnLine> lines = list.lines();
    TurnLine best = lines.get(0);
    if (!best.wins() && !dealt.rules().components().isBasic()) {
      // Here one point may be a whole trick, so there is no margin.
      String reason = "It takes its best score, at random among ties.";
      return new MoveChoice(lines, List.of(), list.scoring(best.score), best, reason, complete);
    } else if (best.wins() || dealt.activePlayer() != view.viewer()) {
      // Ties are in random order already, so the first is a fair draw from them.
      String reason =
          best.wins()
              ? MoveChoice.TAKES_A_WIN
              : "In the opponent's turn it takes its best score, at random among ties.";
      return new MoveChoice(lines, List.of(), list.scoring(best.score), best, reason, complete);
    }
    List<TurnLine> near = list.scoring(best.score - MARGIN);
    List<TurnLine> pool = near.subList(0, Math.min(POOL, near.size()));
    String reason =
        pool.size() == 1
            ? "No other move is within 1 of the best score."
            : "It picks at random among the best three moves that are within 1 of the best score.";
    return new MoveChoice(
        lines, List.of(), pool, pool.get(new Dice(seed).below(pool.size())), reason, complete);
  }
}

package quint.ai.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/**
 * The easy level of a pack that has no distance. It picks at random among the moves that it judges
 * to be neither among the worst nor much worse than the best. So it lets small chances go, but
 * makes no blunder that shows.
 */
final class MildPlayer implements MoveSelector {
  private static final int MOST_GIVEN_UP = LearnedEvaluator.WHOLE / 6;

  private @Nullable MoveGenerator generator;

  @Override
  public Evaluator evaluator(Game dealt) {
    return new LearnedEvaluator(dealt.rules());
  }

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    if (generator == null) {
      generator = new MoveGenerator(evaluator(dealt));
    }
    BestLines list = new BestLines(BestLines.ALL, Equivalence.WHOLE_TABLE, seed);
    boolean complete = generator.generate(dealt, MoveGenerator.USUAL_BUDGET, list).isComplete();
    List<TurnLine> lines = list.lines();
    TurnLine best = lines.get(0);
    int enough = Math.max(best.score - MOST_GIVEN_UP, lines.get(lines.size() / 2).score);
    List<TurnLine> pool = list.scoring(enough);
    String reason =
        best.wins()
            ? MoveChoice.TAKES_A_WIN
            : "It picks any of the moves that it judges to be among the better ones.";
    return new MoveChoice(
        lines, List.of(), pool, pool.get(new Dice(seed).below(pool.size())), reason, complete);
  }
}

package quint.ai.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/** The yardstick for every other player and for balance figures, so its behaviour stays fixed. */
final class Classic implements Thinker {
  private static final int POOL = 3;
  private static final int MARGIN = 1;

  private @Nullable Walker walker;

  @Override
  public Choice think(View view, Game dealt, long seed, boolean inFull) {
    if (walker == null) {
      walker = new Walker(judge(dealt));
    }
    Shortlist list = new Shortlist(inFull ? Shortlist.ALL : POOL, Likeness.BOARDS_AND_HAND, seed);
    boolean complete = walker.walk(dealt, Walker.USUAL_BUDGET, list);
    List<Line> lines = list.lines();
    Line best = lines.get(0);
    if (best.wins() || dealt.active() != view.player()) {
      // Ties are in random order already, so the first is a fair draw from them.
      String reason =
          best.wins()
              ? Choice.TAKES_A_WIN
              : "In the opponent's turn it takes its best score, at random among ties.";
      return new Choice(lines, List.of(), list.scoring(best.score), best, reason, complete);
    }
    List<Line> near = list.scoring(best.score - MARGIN);
    List<Line> pool = near.subList(0, Math.min(POOL, near.size()));
    String reason =
        pool.size() == 1
            ? "No other move is within 1 of the best score."
            : "It picks at random among the best three moves that are within 1 of the best score.";
    return new Choice(
        lines, List.of(), pool, pool.get(new Dice(seed).below(pool.size())), reason, complete);
  }
}

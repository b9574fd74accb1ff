package quint.ai;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/**
 * Plays like a beginner with a purpose: any step towards its own goal will do, and it never thinks
 * of blocking. It does see a win, and never hands one over if it can help it.
 */
final class Easy implements Thinker {
  private @Nullable Walker walker;

  @Override
  public Judge judge(Game dealt) {
    return Judge.selfAbsorbed(dealt.rules());
  }

  @Override
  public Choice think(View view, Game dealt, long seed, boolean inFull) {
    Judge judge = judge(dealt);
    if (walker == null) {
      walker = new Walker(judge);
    }
    Shortlist list = new Shortlist(Shortlist.ALL, Likeness.WHOLE_TABLE, seed);
    boolean complete = walker.walk(dealt, Walker.USUAL_BUDGET, list);
    List<Line> lines = list.lines();
    Line best = lines.get(0);
    int forward = judge.score(dealt, view.player().ordinal()) + 1;
    int pool = Classic.countFrom(lines, best.wins() ? best.score : Math.min(best.score, forward));
    String reason;
    if (best.wins()) {
      reason = "It takes a win when there is one.";
    } else if (best.score >= forward) {
      reason = "It picks at random among the moves that bring its own goal nearer.";
    } else {
      reason = "No move brings its own goal nearer, so it picks one that sets it back least.";
    }
    return new Choice(lines, List.of(), pool, new Dice(seed).below(pool), reason, complete);
  }
}

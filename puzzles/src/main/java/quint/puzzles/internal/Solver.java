package quint.puzzles.internal;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * Finds the fewest turns in which player 1 can force a win, knowing every card, if the opponent
 * takes no turns but answers every choice as badly for them as possible. It works with any pack
 * that has a basic table. An interrupt stops it with a {@link CancellationException}.
 *
 * @param maxTurns the most turns to look ahead
 * @param budget the most answers that the full search may try
 */
public record Solver(Pack pack, int maxTurns, long budget) {
  public static final int USUAL_TURNS = 4;
  public static final long USUAL_BUDGET = 100_000_000;

  /** From this many turns on, it pays to try the lines that head for the goal first. */
  static final int DEEP = 3;

  /** That first look may use this fraction of the budget, on top of it. */
  private static final int FIRST_LOOK = 10;

  /** Solves the position at the end of a transcript, which may be in the middle of a turn. */
  public SolverResult solve(Transcript position) {
    return solve(position, answers -> {});
  }

  /** The same, and now and then tells a listener how many answers have been tried. */
  public SolverResult solve(Transcript position, LongConsumer progress) {
    return solve(position, Integer.MAX_VALUE, new WorkMeter(progress));
  }

  /** Stops counting solutions when it has enough. */
  SolverResult solve(Transcript position, int enough) {
    return solve(position, enough, new WorkMeter());
  }

  private SolverResult solve(Transcript position, int enough, WorkMeter meter) {
    Puzzle.requireBasicTable(pack);
    Table table = position.table();
    if (table.result() != null) {
      Solution done = new Solution(List.of(), List.of(), List.of(), table);
      return table.result().isWonBy(Puzzle.SOLVER)
          ? new SolverResult(OptionalInt.of(0), 1, Optional.of(done), 0, Set.of())
          : none(0, Set.of());
    }
    SoloGame solo = SoloGame.after(position);
    Game root = solo.game(null);
    GoalDistance toGoal = new GoalDistance(pack.rules());
    WinSearch search = new WinSearch(pack, root, budget, meter);
    for (int turns = 1; turns <= maxTurns; turns++) {
      int lastTurn = solo.turn(turns);
      if (lastTurn > pack.rules().turnLimit()) {
        return none(turns - 1, limits(search));
      }
      WinSearch pruned =
          new WinSearch(pack, root, budget / FIRST_LOOK, meter, toGoal.isPromising(root, lastTurn));
      SolutionCounter likely = new SolutionCounter(pruned, lastTurn, enough);
      SolutionCounter all = new SolutionCounter(search, lastTurn, enough);
      if (turns >= DEEP) {
        completes(likely, solo);
      }
      boolean complete = likely.count() >= enough || completes(all, solo);
      SolutionCounter best = all.count() >= likely.count() ? all : likely;
      Set<SolverResult.Limit> limits = limits(search);
      if (!complete) {
        limits.add(SolverResult.Limit.BUDGET);
      }
      if (best.count() > 0) {
        Solution solution = Solution.of(solo, turns, best.lines().get(0));
        return new SolverResult(
            OptionalInt.of(turns), best.count(), Optional.of(solution), turns - 1, limits);
      } else if (!complete) {
        return none(turns - 1, limits);
      }
    }
    Set<SolverResult.Limit> limits = limits(search);
    if (search.wasCutAt(solo.turn(maxTurns))
        && solo.turn(maxTurns + 1) <= pack.rules().turnLimit()) {
      limits.add(SolverResult.Limit.TURNS);
    }
    return none(maxTurns, limits);
  }

  private static boolean completes(SolutionCounter counter, SoloGame solo) {
    try {
      counter.of(solo);
      return true;
    } catch (WinSearch.Exhausted spent) {
      return false;
    }
  }

  private static Set<SolverResult.Limit> limits(WinSearch search) {
    Set<SolverResult.Limit> limits = EnumSet.noneOf(SolverResult.Limit.class);
    if (search.metChance()) {
      limits.add(SolverResult.Limit.CHANCE);
    }
    if (search.metLoop()) {
      limits.add(SolverResult.Limit.LOOP);
    }
    return limits;
  }

  private static SolverResult none(int ruledOut, Set<SolverResult.Limit> limits) {
    return new SolverResult(OptionalInt.empty(), 0, Optional.empty(), ruledOut, limits);
  }
}

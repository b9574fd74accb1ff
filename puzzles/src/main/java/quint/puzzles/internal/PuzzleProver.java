package quint.puzzles.internal;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.Transcript;

/** Proves that a candidate is a fair puzzle of its tier, and grades it. */
final class PuzzleProver {
  /** The most answers that one search may try, which keeps any puzzle quick to solve again. */
  static final long BUDGET = 3_000_000;

  private static final int PER_TENFOLD_SEARCH = 10;
  private static final int PER_GREEDY_MISTAKE = 10;

  private final Pack pack;
  private final GoalDistance toGoal;
  private final Tier tier;
  private final int turns;
  private final SoloGame solo;
  private final Game root;
  private final int lastTurn;
  private final WorkMeter meter;

  /** A solution, and how hard it is to find. */
  record Graded(Solution solution, int difficulty) {}

  PuzzleProver(
      Pack pack, GoalDistance toGoal, Tier tier, int turns, Transcript position, WorkMeter meter) {
    this.meter = meter;
    this.pack = pack;
    this.toGoal = toGoal;
    this.tier = tier;
    this.turns = turns;
    this.solo = SoloGame.after(position);
    this.root = solo.game(null);
    this.lastTurn = solo.turn(turns);
  }

  /**
   * Most flaws show among the likely lines already, so a deep puzzle is tried on those first.
   *
   * @param budget for each search, up to {@link #BUDGET}; a proof that fits it comes out the same
   * @param accept may reject the solution
   * @throws Rejection at the first flaw
   */
  Graded prove(long budget, Consumer<LineOfPlay> accept) {
    Rejection.unless(
        root.result() == null && toGoal.distance(root, Puzzle.SOLVER) > 0,
        Rejection.ALREADY_SOLVED);
    try {
      if (turns >= Solver.DEEP) {
        accept.accept(
            onlySolution(
                new WinSearch(pack, root, budget, meter, toGoal.isPromising(root, lastTurn))));
      }
      WinSearch search = new WinSearch(pack, root, budget, meter);
      LineOfPlay line = onlySolution(search);
      accept.accept(line);
      double size = StrictMath.log10(search.work() + 1.0);
      int mistakes =
          new GreedyPlayer(toGoal, search, lastTurn, meter).mistakes(root, line.answers());
      return new Graded(
          Solution.of(solo, turns, line),
          (int) Math.round(PER_TENFOLD_SEARCH * size) + PER_GREEDY_MISTAKE * mistakes);
    } catch (WinSearch.Exhausted spent) {
      throw new Rejection(Rejection.TOO_BIG);
    }
  }

  private LineOfPlay onlySolution(WinSearch search) {
    Rejection.unless(!search.wins(root, lastTurn - 1), Rejection.SHORTER);
    Rejection.unless(
        !tier.greedyFails() || !new GreedyPlayer(toGoal, search, lastTurn, meter).canWin(root),
        Rejection.GREEDY);
    SolutionCounter counter = new SolutionCounter(search, lastTurn, 2).of(solo);
    Rejection.unless(counter.count() > 0, Rejection.UNSOLVED);
    Rejection.unless(counter.count() == 1, Rejection.SEVERAL);
    Rejection.unless(!search.metLoop(), Rejection.TOO_BIG);
    List<LineOfPlay> lines = counter.lines();
    Rejection.unless(
        tier.adds().isEmpty()
            || lines.stream().noneMatch(line -> Collections.disjoint(line.ideas(), tier.adds())),
        Rejection.NO_IDEA);
    return lines.stream()
        .filter(line -> Collections.disjoint(line.ideas(), tier.withheld()))
        .findFirst()
        .orElseThrow(() -> new Rejection(Rejection.LATER_IDEA));
  }
}

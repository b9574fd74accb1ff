package quint.ai.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quint.ai.Move;
import quint.ai.internal.Trials.Candidate;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/**
 * Looks ahead by sequential halving: tries the best-scored lines in imagined games, drops the worse
 * half, and repeats until one is left. Every round gets the same work, so the close calls get most.
 */
final class Search implements Thinker {
  /** A win in one must not be missed, so far more lines are listed than classic would. */
  private static final int LISTING_BUDGET = 100_000;

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble(Candidate::chance).reversed();

  /**
   * How hard a search tries.
   *
   * @param lines how many of the best-scored lines it tries
   * @param turns how many turns it plays out after the present one
   * @param work in answers given in imagined games
   */
  record Reach(int lines, int turns, long work) {
    static final Reach HARD = new Reach(4, 2, 12_000);
    static final Reach EXPERT = new Reach(40, 4, 400_000);

    /** Twice the lines for four times the work, as both breadth and certainty pay. */
    Reach times(double effort) {
      int wider = (int) Math.max(2, Math.round(lines * Math.sqrt(effort)));
      return new Reach(wider, turns, Math.round(work * effort));
    }
  }

  private final Reach reach;
  private final boolean parallel;

  Search(Reach reach, boolean parallel) {
    this.reach = reach;
    this.parallel = parallel;
  }

  @Override
  public Choice think(View view, Game dealt, long seed, boolean inFull) {
    Shortlist list =
        new Shortlist(inFull ? Shortlist.ALL : reach.lines, Likeness.WHOLE_TABLE, seed);
    boolean complete = new Walker(judge(dealt)).walk(dealt, LISTING_BUDGET, list);
    List<Line> lines = list.lines();
    int tried = Math.max(1, Math.min(reach.lines, list.scoring(Move.LOSS).size()));
    Optional<Line> win =
        list.scoring(Move.WIN).stream()
            .limit(tried)
            .filter(line -> winsOutright(dealt, line))
            .findFirst();
    String reason;
    if (win.isPresent()) {
      lines.remove(win.get());
      lines.add(0, win.get());
      tried = 1;
      reason = Choice.TAKES_A_WIN;
    } else if (tried == 1) {
      reason = "There is only one move.";
    } else {
      String field = tried == lines.size() ? "all " + tried : "the " + tried + " best-scored";
      reason = "Of " + field + " moves, this one did best in imagined games.";
    }
    if (tried == 1 && !inFull) {
      return Choice.ofFirst(lines, List.of(), reason, complete);
    }
    Trials trials = new Trials(view::deal, view.player(), reach.turns, Dice.key(seed, 1), parallel);
    List<Candidate> ranked =
        rank(trials, lines.subList(0, tried), win.isPresent() ? 0 : reach.work);
    for (int at = 0; at < tried; at++) {
      lines.set(at, ranked.get(at).line);
    }
    return Choice.ofFirst(
        lines, ranked.stream().map(Candidate::estimate).toList(), reason, complete);
  }

  /** Best first: those that lasted longer, then those that did better. */
  private List<Candidate> rank(Trials trials, List<Line> lines, long work) {
    List<Candidate> all = new ArrayList<>(lines.stream().map(Candidate::new).toList());
    long share = work / rounds(reach.lines);
    for (int round = 0, left = all.size();
        round < rounds(all.size());
        round++, left = (left + 1) / 2) {
      List<Candidate> running = all.subList(0, left);
      trials.run(running, share * (round + 1) - trials.work());
      running.sort(BEST_FIRST);
    }
    return all;
  }

  /**
   * How many halvings leave one line. A line with no rival is still tried once, for its estimate.
   */
  private static int rounds(int lines) {
    return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(lines - 1));
  }

  /** Whether a winning line needs no luck. One that does must prove itself like any other. */
  private static boolean winsOutright(Game dealt, Line line) {
    Game game = dealt.copy();
    int surprises = game.surprises(dealt.chooser());
    line.answers().forEach(game::answer);
    return game.surprises(dealt.chooser()) == surprises;
  }
}

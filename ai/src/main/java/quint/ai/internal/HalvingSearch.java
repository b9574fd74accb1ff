package quint.ai.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quint.ai.Move;
import quint.ai.internal.PlayoutRunner.Candidate;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.View;

/**
 * Looks ahead by sequential halving: tries the best-scored lines in imagined games, drops the worse
 * half, and repeats until one is left. Every round gets the same work, so the close calls get most.
 */
final class HalvingSearch implements MoveSelector {
  /** A win in one must not be missed, so far more lines are listed than classic would. */
  private static final int LISTING_BUDGET = 100_000;

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble(Candidate::chance).reversed();

  /**
   * How hard a search tries.
   *
   * @param lines how many of the best-scored lines it tries
   * @param turns how many turns it plays out after the present one, in a game for two
   * @param work in answers given in imagined games
   */
  record Size(int lines, int turns, long work) {
    static final Size HARD = new Size(4, 2, 12_000);
    static final Size EXPERT = new Size(40, 4, 400_000);

    /** Twice the lines for four times the work, as both breadth and certainty pay. */
    Size times(double effort) {
      int wider = (int) Math.max(2, Math.round(lines * Math.sqrt(effort)));
      return new Size(wider, turns, Math.round(work * effort));
    }

    /** The turns that give each of these players as many as two would have. */
    int turnsFor(Components table) {
      return turns * Math.max(2, table.players().size()) / 2;
    }
  }

  private final Size size;
  private final boolean parallel;

  HalvingSearch(Size size, boolean parallel) {
    this.size = size;
    this.parallel = parallel;
  }

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    BestLines list =
        new BestLines(listAll ? BestLines.ALL : size.lines, Equivalence.WHOLE_TABLE, seed);
    boolean complete = new MoveGenerator(evaluator(dealt)).generate(dealt, LISTING_BUDGET, list);
    List<TurnLine> lines = list.lines();
    int tried = Math.max(1, Math.min(size.lines, list.scoring(Move.LOSS).size()));
    Optional<TurnLine> win =
        list.scoring(Move.WIN).stream()
            .limit(tried)
            .filter(line -> winsOutright(view, dealt, line))
            .findFirst();
    String reason;
    if (win.isPresent()) {
      lines.remove(win.get());
      lines.add(0, win.get());
      tried = 1;
      reason = MoveChoice.TAKES_A_WIN;
    } else if (tried == 1) {
      reason = "There is only one move.";
    } else {
      String field = tried == lines.size() ? "all " + tried : "the " + tried + " best-scored";
      reason = "Of " + field + " moves, this one did best in imagined games.";
    }
    if (tried == 1 && !listAll) {
      return MoveChoice.ofFirst(lines, List.of(), reason, complete);
    }
    PlayoutRunner playouts =
        new PlayoutRunner(
            view::deal, size.turnsFor(view.rules().components()), Dice.key(seed, 1), parallel);
    List<Candidate> ranked =
        rank(playouts, view.viewer(), lines.subList(0, tried), win.isPresent() ? 0 : size.work);
    for (int at = 0; at < tried; at++) {
      lines.set(at, ranked.get(at).line);
    }
    return MoveChoice.ofFirst(
        lines, ranked.stream().map(Candidate::estimate).toList(), reason, complete);
  }

  /** Best first: those that lasted longer, then those that did better. */
  private List<Candidate> rank(
      PlayoutRunner playouts, PlayerId player, List<TurnLine> lines, long work) {
    List<Candidate> all =
        new ArrayList<>(lines.stream().map(line -> new Candidate(line, player)).toList());
    long share = work / rounds(size.lines);
    for (int round = 0, left = all.size();
        round < rounds(all.size());
        round++, left = (left + 1) / 2) {
      List<Candidate> running = all.subList(0, left);
      playouts.run(running, share * (round + 1) - playouts.work());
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
  private static boolean winsOutright(View view, Game dealt, TurnLine line) {
    Game game = dealt.copy();
    int surprises = game.surprises(dealt.askedPlayer());
    line.answers().forEach(game::answer);
    return game.surprises(dealt.askedPlayer()) == surprises && OtherDeals.of(view).allWin(line);
  }
}

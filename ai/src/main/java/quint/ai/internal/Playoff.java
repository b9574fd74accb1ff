package quint.ai.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import quint.engine.PlayerId;

/**
 * Ranks the lines of one decision by sequential halving: it tries them in imagined games, drops the
 * worse half, and repeats until one is left. Every round gets the same work, so the close calls get
 * most. Used once.
 */
final class Playoff {
  /** With fewer imagined games than this, their luck would outweigh what they show. */
  static final int FEWEST_GAMES = 16;

  /** Without a search, so many lines are compared, in so many deals. */
  static final int GLANCE = 8;

  /** One line is tried for every so many games that the work allows. */
  private static final int GAMES_A_LINE = 16;

  /** Work for this many turns of play is spent on games of one turn each. */
  private static final double TURNS_FOR_ONE_DEEP = 144;

  /** A line gets at most one game in a round for so much work. More would settle only ties. */
  private static final int WORK_A_DEAL = 40_000;

  private final LearnedEvaluator evaluator;
  private final PlayoutRunner playouts;
  private final PlayerId player;
  private final List<Candidate> all;
  private int tried;

  /**
   * How some work is spent. Four times the work looks twice as far, at twice as many lines.
   *
   * @param turns the player's own, after this one
   */
  record Size(int turns, long games) {
    static Size of(long work, long costOfATurn) {
      long affordable = work / costOfATurn;
      int turns = (int) Math.max(1, Math.round(Math.sqrt(affordable / TURNS_FOR_ONE_DEEP)));
      return new Size(turns, affordable / turns);
    }
  }

  /** The lines come best-judged first. */
  Playoff(
      LearnedEvaluator evaluator, PlayoutRunner playouts, PlayerId player, List<TurnLine> lines) {
    this.evaluator = evaluator;
    this.playouts = playouts;
    this.player = player;
    all = new ArrayList<>(lines.stream().map(line -> new Candidate(line, player)).toList());
  }

  /**
   * Judges the first few lines in several deals, and ranks them by that if luck has a part in them.
   */
  void glance(boolean ranks) {
    tried = Math.min(all.size(), GLANCE);
    playouts.run(all.subList(0, tried), GLANCE, Playout.AT_ONCE);
    sort(ranks ? tried : 0);
  }

  /** Where a move is one action of several, ranks so many by how the turn would end after each. */
  void finishTheTurn(long lines, int deals) {
    tried = (int) Math.min(all.size(), lines);
    playouts.run(all.subList(0, tried), deals, 0);
    sort(tried);
  }

  /**
   * Spends what is left of some work on imagined games, if that is enough to tell anything.
   *
   * @param hasLuck whether the lines' order rests on the luck of one deal
   */
  void lookAhead(long work, boolean hasLuck) {
    long costOfATurn = playouts.costOfATurn(all.get(0).line, player);
    Size size = playouts.size(Math.max(0, work - playouts.cost()), costOfATurn);
    if (size.games() < FEWEST_GAMES || (size.turns() == 0 && !hasLuck)) {
      return;
    }
    int turns = size.turns();
    int left =
        (int) Math.min(tried > 0 ? tried : all.size(), Math.max(2, size.games() / GAMES_A_LINE));
    if (hasLuck && left < Math.min(all.size(), GLANCE)) {
      glance(true);
    }
    tried = Math.max(tried, left);
    long costOfAGame = costOfATurn * Math.max(1, turns);
    for (int rounds = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(left - 1));
        rounds > 0;
        rounds--) {
      long before = playouts.cost();
      long deals =
          Math.max(
              1,
              Math.min(
                  (work - before) / rounds / left / costOfAGame,
                  Math.max(GLANCE, work / WORK_A_DEAL)));
      playouts.run(all.subList(0, left), deals, turns);
      costOfAGame = 1 + (playouts.cost() - before) / deals / left;
      sort(left);
      left = (left + 1) / 2;
    }
  }

  private void sort(int count) {
    all.subList(0, count)
        .sort(Comparator.comparingDouble(candidate -> -candidate.worth(evaluator)));
  }

  /** The lines that were tried: those that lasted longer first, then those that did better. */
  List<Candidate> ranking() {
    return all.subList(0, tried);
  }
}

package quint.ai.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;
import quint.ai.Move;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;

/**
 * Judges every move by what has been learned, and then looks ahead by sequential halving: it tries
 * the best-judged lines in imagined games, drops the worse half, and repeats until one is left.
 * Every round gets the same work, so the close calls get most. With too little work for that, it
 * goes by its judgement alone.
 */
final class HalvingSearch implements MoveSelector {
  // The work of a decision at the usual effort, in steps.
  static final long HARD = 300_000;
  static final long EXPERT = 6_000_000;

  // Limits on listing the moves, in answers.
  private static final int LEAST_LISTING = 2_000;
  private static final int MOST_LISTING = 100_000;

  private static final int MOST_LINES = 2_000;

  /** With fewer imagined games than this, their luck would outweigh what they show. */
  private static final int FEWEST_GAMES = 16;

  private static final int GAMES_A_LINE = Integer.getInteger("wide", 16);

  /** Without a search, moves that rest on luck are compared among so many, in so many deals. */
  private static final int GLANCE = 8;

  private static final double DEEP = Integer.getInteger("deep", 12);

  private final long work;
  private final boolean parallel;
  private @Nullable Judgement judgement;
  private @Nullable LearnedEvaluator evaluator;
  private @Nullable MoveGenerator generator;

  /**
   * How some work is spent. Four times the work looks twice as far, at twice as many lines.
   *
   * @param turns the player's own, after this one
   */
  record Size(int turns, long games) {
    static Size of(long work, long costOfATurn) {
      long affordable = work / costOfATurn;
      int turns = (int) Math.max(1, Math.round(Math.sqrt((double) affordable) / DEEP));
      return new Size(turns, affordable / turns);
    }

    int lines() {
      return (int) Math.max(2, Math.min(MOST_LINES, games / GAMES_A_LINE));
    }
  }

  /** A player that goes by this judgement alone, and not by the pack's. */
  HalvingSearch(Judgement judgement) {
    this(0, false);
    this.judgement = judgement;
  }

  HalvingSearch(long work, boolean parallel) {
    this.work = work;
    this.parallel = parallel;
  }

  @Override
  public LearnedEvaluator evaluator(Game dealt) {
    if (evaluator == null) {
      evaluator =
          new LearnedEvaluator(
              dealt.rules(), judgement == null ? Judgements.of(dealt.rules()) : judgement);
    }
    return evaluator;
  }

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    if (generator == null) {
      generator = new MoveGenerator(evaluator(dealt));
    }
    int kept = (int) Math.max(GLANCE, Math.min(MOST_LINES, work / 20_000));
    BestLines list = new BestLines(listAll ? BestLines.ALL : kept, Equivalence.WHOLE_TABLE, seed);
    long before = generator.cost();
    boolean complete =
        generator.generate(
            dealt, (int) Math.max(LEAST_LISTING, Math.min(MOST_LISTING, work / 100)), list);
    boolean canSearch = work > FEWEST_GAMES * (generator.cost() - before);
    List<TurnLine> lines = list.lines();
    List<TurnLine> open =
        lines.subList(0, Math.max(1, Math.min(kept, list.scoring(Move.LOSS).size())));
    Optional<TurnLine> win =
        sureWin(
            view,
            dealt,
            open,
            seed,
            !complete
                ? work / 60
                : canSearch && generator.wasCut() && open.get(0).score > LearnedEvaluator.WHOLE / 2
                    ? work / 2_000
                    : 0);
    win.ifPresent(
        line -> {
          lines.removeIf(other -> other.endKey == line.endKey);
          lines.add(0, line);
        });
    int count = win.isPresent() ? 1 : open.size();
    if (!listAll && (count == 1 || (!canSearch && !generator.metLuck()))) {
      return MoveChoice.ofFirst(lines, List.of(), "", complete);
    }
    PlayoutRunner playouts =
        new PlayoutRunner(
            evaluator(dealt).judgement(), view::deal, Dice.key(seed, 1), parallel && canSearch);
    Size size =
        canSearch && win.isEmpty()
            ? Size.of(work, playouts.costOfATurn(lines.get(0), view.viewer()))
            : new Size(0, 0);
    boolean searches = size.games() >= FEWEST_GAMES;
    List<Candidate> tried =
        new ArrayList<>(
            lines.stream()
                .limit(Math.min(count, searches ? size.lines() : GLANCE))
                .map(line -> new Candidate(line, view.viewer()))
                .toList());
    Comparator<Candidate> bestFirst =
        Comparator.comparingDouble(candidate -> -candidate.worth(evaluator(dealt)));
    if (searches) {
      halve(tried, playouts, size, bestFirst);
    } else {
      playouts.run(tried, GLANCE, 0);
      if (generator.metLuck()) {
        tried.sort(bestFirst);
      }
    }
    List<Estimate> estimates = new ArrayList<>();
    for (Candidate candidate : tried) {
      lines.set(estimates.size(), candidate.line);
      estimates.add(candidate.estimate(evaluator(dealt), searches ? size.turns() : 0));
    }
    String reason =
        win.isPresent()
            ? MoveChoice.TAKES_A_WIN
            : reason(lines.size(), searches ? tried.size() : 0);
    return MoveChoice.ofFirst(lines, estimates, reason, complete);
  }

  private static String reason(int moves, int tried) {
    if (moves == 1) {
      return "There is only one move.";
    } else if (tried == 0) {
      return "It takes the move that it has learned to judge best.";
    }
    return "Of "
        + (tried == moves ? "all " + tried : "the " + tried + " best-judged")
        + " moves, this one did best in imagined games.";
  }

  /** Sorts the candidates: those that lasted longer first, then those that did better. */
  private void halve(
      List<Candidate> all, PlayoutRunner playouts, Size size, Comparator<Candidate> bestFirst) {
    int rounds = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(all.size() - 1));
    long costOfAGame = work / size.games();
    for (int left = all.size(); rounds > 0; rounds--, left = (left + 1) / 2) {
      List<Candidate> running = all.subList(0, left);
      long before = playouts.cost();
      // A few hundred games tell apart any moves that are worth telling apart.
      long deals =
          Math.max(1, Math.min((work - before) / rounds / left / costOfAGame, work / 15_000));
      playouts.run(running, deals, size.turns());
      costOfAGame = 100 + (playouts.cost() - before) / deals / left;
      running.sort(bestFirst);
    }
  }

  /**
   * A line that wins with no luck. One that needs some must prove itself like any other. A win may
   * take several moves, or lie outside a sample, so the distance guides a look through the whole
   * turn, of so many answers.
   */
  private Optional<TurnLine> sureWin(
      View view, Game dealt, List<TurnLine> open, long seed, long answers) {
    Stream<TurnLine> wins = open.stream().filter(TurnLine::wins).limit(GLANCE);
    if (answers >= MoveGenerator.LOOP_COST) {
      BestLines whole = BestLines.greedy(seed);
      new MoveGenerator(Evaluator.distanceDifference(dealt.rules()))
          .generate(dealt, (int) Math.min(MOST_LISTING, answers), whole);
      wins = Stream.concat(wins, whole.lines().stream().filter(TurnLine::wins));
    }
    return wins.filter(line -> winsOutright(view, dealt, line)).findFirst();
  }

  private static boolean winsOutright(View view, Game dealt, TurnLine line) {
    Game game = dealt.copy();
    int surprises = game.surprises(dealt.askedPlayer());
    line.answers().forEach(game::answer);
    return game.surprises(dealt.askedPlayer()) == surprises && OtherDeals.of(view).allWin(line);
  }
}

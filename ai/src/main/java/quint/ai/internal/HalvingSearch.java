package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;
import quint.ai.Move;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.View;

/**
 * Judges every move by what has been learned, and has the best compete in imagined games: see
 * {@link Playoff}. With too little work for that, it goes by its judgement alone.
 */
final class HalvingSearch implements MoveSelector {
  // The work of a decision at the usual effort: see Interpreter.work.
  static final long HARD = 400_000;
  static final long EXPERT = 6_000_000;

  // Limits on listing the moves, in answers.
  private static final int LEAST_LISTING = 2_000;
  private static final int MOST_LISTING = 100_000;

  private static final int LEAST_LINES = 16;
  private static final int MOST_LINES = 2_000;

  /** About how many more moves a turn has, if it has several. */
  private static final int REST_OF_A_TURN = 3;

  private final long work;
  private final boolean parallel;
  private final Function<Rules, Judgement> judgements;
  private @Nullable LearnedEvaluator evaluator;
  private @Nullable MoveGenerator generator;

  HalvingSearch(long work, boolean parallel) {
    this(work, parallel, Judgements::of);
  }

  HalvingSearch(long work, boolean parallel, Function<Rules, Judgement> judgements) {
    this.work = work;
    this.parallel = parallel;
    this.judgements = judgements;
  }

  @Override
  public LearnedEvaluator evaluator(Game dealt) {
    if (evaluator == null) {
      evaluator = new LearnedEvaluator(dealt.rules(), judgements.apply(dealt.rules()));
    }
    return evaluator;
  }

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    LearnedEvaluator judge = evaluator(dealt);
    MoveGenerator moves = generator == null ? new MoveGenerator(judge) : generator;
    generator = moves;
    int kept = (int) Math.max(LEAST_LINES, Math.min(MOST_LINES, work / 10_000));
    BestLines list = new BestLines(listAll ? BestLines.ALL : kept, Equivalence.WHOLE_TABLE, seed);
    long before = moves.cost();
    MoveGenerator.Listing found = moves.generate(dealt, listing(work / 100, LEAST_LISTING), list);
    boolean complete = found.isComplete();
    long listings = work / (1 + moves.cost() - before);
    List<TurnLine> lines = list.lines();

    Optional<TurnLine> win = SureWin.among(lines, view, dealt);
    boolean mayHideAWin =
        !complete || (found.wasCut() && lines.get(0).score > LearnedEvaluator.WHOLE / 2);
    int answers = listing(work / (complete ? 4_000 : 60), 0);
    if (win.isEmpty() && mayHideAWin && answers >= MoveGenerator.LOOP_COST) {
      win = SureWin.inTheTurn(view, dealt, seed, answers);
    }
    win.ifPresent(
        line -> {
          lines.removeIf(other -> other.endKey == line.endKey);
          lines.add(0, line);
        });

    int open = win.isPresent() ? 1 : Math.max(1, Math.min(kept, list.scoring(Move.LOSS).size()));
    // With little work it does that once, for the first action. A card that only prepares an attack
    // needs it.
    boolean finishes =
        open > 1 && found.wasCut() && (listings >= Playoff.FEWEST_GAMES || view.decision() == 0);
    boolean looksAhead = win.isEmpty() && listings >= Playoff.FEWEST_GAMES;
    boolean glances = found.metLuck() && !found.wasCut();
    if (!listAll && (open == 1 || !(finishes || looksAhead || glances))) {
      return MoveChoice.ofFirst(lines, List.of(), "", complete);
    }
    PlayoutRunner playouts =
        new PlayoutRunner(judge, view::deal, Dice.key(seed, 1), parallel && looksAhead);
    Playoff playoff = new Playoff(judge, playouts, view.viewer(), lines.subList(0, open));
    if (finishes) {
      int deals = listings >= 200 && found.metLuck() ? 2 : 1;
      playoff.finishTheTurn(Math.max(LEAST_LINES, listings / REST_OF_A_TURN / 2 / deals), deals);
    }
    if (looksAhead) {
      playoff.lookAhead(work, glances);
    }
    boolean searched = !playoff.ranking().isEmpty();
    if (!searched) {
      playoff.glance(glances);
    }
    List<Estimate> estimates = new ArrayList<>();
    for (Candidate candidate : playoff.ranking()) {
      lines.set(estimates.size(), candidate.line);
      estimates.add(candidate.estimate(judge));
    }
    String reason =
        win.isPresent()
            ? MoveChoice.TAKES_A_WIN
            : reason(lines.size(), searched ? estimates.size() : 0);
    return MoveChoice.ofFirst(lines, estimates, reason, complete);
  }

  private static int listing(long answers, int least) {
    return (int) Math.max(least, Math.min(MOST_LISTING, answers));
  }

  private static String reason(int moves, int tried) {
    if (moves == 1) {
      return "There is only one move.";
    } else if (tried == 0) {
      return "It takes the move that it has learned to judge best.";
    }
    String field = tried == moves ? "all " + tried : "the " + tried + " best-judged";
    return "Of " + field + " moves, this one did best in imagined games.";
  }
}

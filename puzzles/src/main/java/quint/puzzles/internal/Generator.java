package quint.puzzles.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import quint.effects.Pack;
import quint.effects.internal.yaml.Names;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.GoalRows;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.program.Revision;

/**
 * Makes puzzles, each proved to have one shortest solution. The same pack, seed and calls give the
 * same puzzles on any machine. For one thread, which an interrupt stops with a {@link
 * CancellationException}.
 */
public final class Generator {
  /** The most candidates that are tried for one puzzle. */
  public static final int MAX_CANDIDATES = 2_000;

  /** The most answers that are tried for one puzzle, in a game of ordinary size. */
  static final long MAX_ANSWERS = 100_000_000;

  /** Each answer copies the table, so it counts once more for every so many cards. */
  private static final int CARDS_FOR_AN_ANSWER = 200;

  /** What a sampled game counts for, since the classic player searches each of its turns. */
  private static final int SAMPLED_GAME = 30_000;

  /** Budgets are cut once one candidate in this many is too big to prove. */
  private static final int ONE_IN = 20;

  private static final long SMALLEST_BUDGET = 100_000;

  /** After this many dead ends in a row, tables are sampled instead. */
  private static final int MAX_DEAD_ENDS = 100;

  /** A puzzle should differ from this many before it in more than its spare cards. */
  private static final int RECENT = 6;

  private final Pack pack;
  private final List<Tier> tiers;
  private final long seed;
  private final Constraints constraints;
  private final GoalDistance toGoal;
  private final Table dealt;
  private final long[] drawn;
  private final Set<String> tables = new HashSet<>();
  private final Deque<String> recent = new ArrayDeque<>();
  private final Map<String, Integer> rejections = new TreeMap<>();
  private final int answerCost;
  private final long maxAnswers;
  private int candidates;
  private int tooBig;

  /** A generator with no constraints. */
  public Generator(Pack pack, long seed) {
    this(pack, seed, Constraints.NONE);
  }

  /**
   * A generator for the pack's tiers.
   *
   * @throws NoPuzzle if the pack has none, or its table is not a basic one
   * @throws BadInput if they have a mistake
   */
  public Generator(Pack pack, long seed, Constraints constraints) {
    this(pack, seed, constraints, MAX_ANSWERS);
  }

  Generator(Pack pack, long seed, Constraints constraints, long maxAnswers) {
    Puzzle.requireBasicTable(pack);
    this.pack = pack;
    this.tiers = Tier.of(pack);
    if (tiers.isEmpty()) {
      throw new NoPuzzle(
          "%s has no puzzles. To give it some, list its tiers in a %s beside its pack.yaml."
              .formatted(pack.presentation().title(), TierFile.NAME));
    }
    this.seed = seed;
    this.constraints = constraints;
    this.toGoal = new GoalDistance(pack.rules());
    this.dealt = PuzzleDraft.load(pack, "{}").start();
    this.drawn = new long[tiers.size()];
    int copies = pack.rules().components().kinds().stream().mapToInt(CardKind::copies).sum();
    this.answerCost = 1 + 2 * copies / CARDS_FOR_AN_ANSWER;
    this.maxAnswers = maxAnswers / answerCost;
  }

  /** Whether a text looks like a code, which says nothing of whether a puzzle has it. */
  public static boolean isCode(String typed) {
    return PuzzleCode.read(typed).isPresent();
  }

  /** The pack's tiers, of which there is at least one. */
  public List<Tier> tiers() {
    return tiers;
  }

  /** How many candidates have been rejected so far, by reason. */
  public Map<String, Integer> rejections() {
    return Collections.unmodifiableMap(rejections);
  }

  /**
   * A puzzle of one of the {@link #tiers} that this generator has not given before.
   *
   * @throws NoPuzzle after {@link #MAX_CANDIDATES} or {@link #MAX_ANSWERS}, with what rejected the
   *     most
   */
  public Puzzle next(Tier tier) {
    return next(tier, tried -> {});
  }

  /** The same, and tells a listener the number of each candidate as work on it starts. */
  public Puzzle next(Tier tier, IntConsumer progress) {
    WorkMeter meter = new WorkMeter();
    Map<String, Integer> reasons = new TreeMap<>();
    int deadEnds = pack.rules().goalRows().isEmpty() ? MAX_DEAD_ENDS : 0;
    for (int tried = 0; tried < MAX_CANDIDATES && meter.answers() < maxAnswers; tried++) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      progress.accept(tried + 1);
      candidates++;
      boolean sampled = deadEnds >= MAX_DEAD_ENDS || tried >= MAX_CANDIDATES * 3 / 4;
      try {
        return tryCandidate(nextCode(tier, sampled), !sampled && tried < MAX_CANDIDATES / 4, meter);
      } catch (Rejection rejection) {
        tooBig += rejection.reason().equals(Rejection.TOO_BIG) ? 1 : 0;
        boolean isDeadEnd = rejection.reason().equals(Rejection.DEAD_END);
        deadEnds = isDeadEnd || sampled ? deadEnds + 1 : 0;
        String reason = constraints.explain(rejection.reason(), tier);
        reasons.merge(reason, 1, Integer::sum);
        rejections.merge(reason, 1, Integer::sum);
      }
    }
    throw failure(tier, reasons);
  }

  /**
   * The puzzle that has this code, unless it is mistyped or comes from another pack.
   *
   * @throws NoPuzzle if the text does not even look like a code
   */
  public Optional<Puzzle> withCode(String typed) {
    String notACode = " is not a puzzle's code, which has nine or ten letters and digits.";
    PuzzleCode code =
        PuzzleCode.read(typed).orElseThrow(() -> new NoPuzzle(Names.quote(typed) + notACode));
    if (code.tier() < 1
        || code.tier() > tiers.size()
        || code.turns() < 1
        || code.turns() > Tier.MAX_TURNS) {
      return Optional.empty();
    }
    return puzzleOf(code).or(() -> underFirstRevision(code));
  }

  /**
   * A code from Quint 1.0 may be for a first edition, or give its table or be solvable only under
   * the first revision.
   */
  private Optional<Puzzle> underFirstRevision(PuzzleCode code) {
    return pack.rules().revision() == Revision.FIRST || code.format() > 1
        ? Optional.empty()
        : new Generator(pack.underRevision(Revision.FIRST), seed).puzzleOf(code);
  }

  private Optional<Puzzle> puzzleOf(PuzzleCode code) {
    if (code.format() != pack.format()) {
      return Optional.empty();
    }
    WorkMeter meter = new WorkMeter();
    try {
      return candidate(code, meter)
          .filter(position -> code.withCheck(position.start()).equals(code))
          .map(position -> prove(code, position, PuzzleProver.BUDGET, meter, line -> {}));
    } catch (Rejection notAPuzzle) {
      return Optional.empty();
    }
  }

  private PuzzleCode nextCode(Tier tier, boolean sampled) {
    Dice dice = new Dice(Dice.key(Dice.key(seed, tier.number()), drawn[tier.number() - 1]++));
    int turns = constraints.turns().orElse(tier.turns().get(dice.below(tier.turns().size())));
    return new PuzzleCode(
        tier.number(), turns, sampled, dice.below(1 << PuzzleCode.SEED_BITS), 0, pack.format());
  }

  /**
   * The most answers that one proof may try. In a pack whose proofs often run out, it starts small
   * and grows with the work done, so that an easy candidate is not kept waiting behind hopeless
   * ones.
   */
  private long budget(WorkMeter meter) {
    long full = PuzzleProver.BUDGET / answerCost;
    long growing = Math.max(SMALLEST_BUDGET / answerCost, meter.answers() / ONE_IN);
    return tooBig < 2 || tooBig * ONE_IN < candidates ? full : Math.min(full, growing);
  }

  private Puzzle tryCandidate(PuzzleCode code, boolean wantsVariety, WorkMeter meter) {
    Transcript position =
        candidate(code, meter).orElseThrow(() -> new Rejection(Rejection.DEAD_END));
    constraints.checkStart(position);
    String table = visibleCards(position.start(), code.turns());
    String board =
        Arrays.toString(pack.rules().values(position.start(), Pile.of(Puzzle.SOLVER, Zone.BOARD)));
    Rejection.unless(
        !tables.contains(table) && !(wantsVariety && recent.contains(board)), Rejection.REPEAT);
    Puzzle puzzle = prove(code, position, budget(meter), meter, constraints::checkSolution);
    tables.add(table);
    recent.add(board);
    if (recent.size() > RECENT) {
      recent.remove();
    }
    return puzzle;
  }

  private Optional<Transcript> candidate(PuzzleCode code, WorkMeter meter) {
    Optional<GoalRows> goal = pack.rules().goalRows();
    if (code.sampled() || goal.isEmpty()) {
      meter.add(SAMPLED_GAME);
      return GameSampler.sample(pack.rules(), code.turns(), code.dice());
    }
    return new BackwardWalk(pack, dealt, toGoal, tiers.get(code.tier() - 1), code.dice(), meter)
        .walk(goal.get(), code.turns());
  }

  private Puzzle prove(
      PuzzleCode code,
      Transcript position,
      long budget,
      WorkMeter meter,
      Consumer<LineOfPlay> accept) {
    Tier tier = tiers.get(code.tier() - 1);
    PuzzleProver.Graded graded =
        new PuzzleProver(pack, toGoal, tier, code.turns(), position, meter).prove(budget, accept);
    String typed = code.withCheck(position.start()).toString();
    PuzzleInfo info = new PuzzleInfo(tier.name(), "", tier.number(), graded.difficulty(), typed);
    return new Puzzle(pack, position, code.turns(), graded.solution(), info);
  }

  /** The cards that a solver sees, by which a repeated puzzle is recognised. */
  private static String visibleCards(Table table, int turns) {
    PlayerId me = Puzzle.SOLVER;
    return List.of(
            table.cards(Pile.of(me, Zone.BOARD)),
            table.cards(Pile.of(me.opponent(), Zone.BOARD)),
            table.cards(Pile.of(me, Zone.HAND)).stream().map(Card::id).sorted().toList(),
            table.cards(Pile.of(me, Zone.DECK)).stream().limit(turns - 1L).toList())
        .toString();
  }

  private static NoPuzzle failure(Tier tier, Map<String, Integer> reasons) {
    Map.Entry<String, Integer> worst =
        Collections.max(
            reasons.entrySet(),
            Comparator.<Map.Entry<String, Integer>, Boolean>comparing(
                    reason -> Constraints.isConstraint(reason.getKey()))
                .thenComparing(Map.Entry::getValue));
    return new NoPuzzle(
        String.format(
            Locale.ROOT,
            Constraints.isConstraint(worst.getKey())
                ? "no puzzle of tier %d was found among %,d candidates. The constraint that rejected the most (%,d) is %s. Loosen it, or try another tier."
                : "this pack yields no puzzle of tier %d: of %,d candidates, the most (%,d) were rejected for this: %s. Change the tier in puzzles.yaml.",
            tier.number(),
            reasons.values().stream().mapToInt(Integer::intValue).sum(),
            worst.getValue(),
            worst.getKey()));
  }
}

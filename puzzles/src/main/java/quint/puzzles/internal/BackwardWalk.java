package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.GoalRows;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.TableState;
import quint.engine.internal.program.PileId;

/**
 * Walks from a won table back through as many turns as a puzzle should have. That gives a way to
 * win, but perhaps not the shortest or the only one, so the result has yet to be proved.
 */
final class BackwardWalk {
  /** How many kinds of earlier turn are tried at each step, and how many guesses each gets. */
  private static final int CANDIDATES = 4;

  private static final int GUESSES = 25;
  private static final int BEST_FEW = 2;
  private static final int MAX_ANSWERS = 5_000;

  private final Pack pack;
  private final Table dealt;
  private final GoalDistance toGoal;
  private final Tier tier;
  private final Dice dice;
  private final WorkMeter meter;
  private final InverseMoves inverses;
  private final List<int[]> boards = new ArrayList<>();
  private int answersLeft;

  BackwardWalk(Pack pack, Table dealt, GoalDistance toGoal, Tier tier, Dice dice, WorkMeter meter) {
    this.meter = meter;
    this.pack = pack;
    this.dealt = dealt;
    this.toGoal = toGoal;
    this.tier = tier;
    this.dice = dice;
    this.inverses = new InverseMoves(dealt, dice);
  }

  /** Empty at a dead end: a table for which no guess at the turn before is confirmed. */
  Optional<Transcript> walk(GoalRows goal, int turns) {
    if (!inverses.hasCards()) {
      return Optional.empty();
    }
    Optional<PuzzleDraft> draft = Optional.of(inverses.won(goal, tier));
    int lesson = dice.below(turns);
    for (int step = 0; step < turns; step++) {
      boolean teaches = step == lesson && !tier.adds().isEmpty();
      draft = draft.flatMap(later -> stepBack(later, teaches));
    }
    return draft.map(first -> first.toGame(pack, dice));
  }

  private Optional<PuzzleDraft> stepBack(PuzzleDraft later, boolean teaches) {
    boolean wins = boards.isEmpty();
    boards.add(later.values());
    List<PuzzleDraft> candidates = new ArrayList<>();
    for (int tried = 0; tried < CANDIDATES; tried++) {
      Set<Idea> ideas = ideas(teaches);
      for (int guess = 0; guess < GUESSES; guess++) {
        Optional<PuzzleDraft> earlier =
            inverses
                .before(later, ideas, !tier.withheld().contains(Idea.DISCARD))
                .filter(draft -> !undoesAStep(draft) && leadsTo(draft, later, wins));
        if (earlier.isPresent()) {
          candidates.add(earlier.get());
          break;
        }
      }
    }
    candidates.sort(Comparator.comparingInt(draft -> -toGoal.distance(draft.values())));
    return candidates.isEmpty()
        ? Optional.empty()
        : Optional.of(candidates.get(dice.below(Math.min(BEST_FEW, candidates.size()))));
  }

  /** What a turn should do: the tier's own idea, or any that is known by then, or nothing. */
  private Set<Idea> ideas(boolean teaches) {
    List<Idea> known =
        Arrays.stream(Idea.values()).filter(idea -> !tier.withheld().contains(idea)).toList();
    List<Idea> own = known.stream().filter(tier.adds()::contains).toList();
    Set<Idea> ideas = EnumSet.noneOf(Idea.class);
    if (teaches) {
      ideas.add(own.get(dice.below(own.size())));
    }
    int other = dice.below(known.size() + 1);
    if (other < known.size() && (!teaches || dice.below(2) == 0)) {
      ideas.add(known.get(other));
    }
    return ideas;
  }

  private boolean undoesAStep(PuzzleDraft earlier) {
    int[] values = earlier.values();
    return boards.stream().anyMatch(board -> Arrays.equals(board, values));
  }

  private boolean leadsTo(PuzzleDraft earlier, PuzzleDraft later, boolean wins) {
    Table table;
    try {
      table = earlier.toTable(dealt);
    } catch (Refusal impossible) {
      return false;
    }
    answersLeft = MAX_ANSWERS;
    Horizon horizon = wins ? Horizon.VERDICT : Horizon.TURN_END;
    int[] values = later.values();
    return reaches(
        INTERNALS.imagine(pack.rules(), table, 0, horizon, null),
        game ->
            hasBoard(game, values)
                && (wins
                    ? Result.isWin(game.result(), Puzzle.SOLVER)
                    : game.result() == null && holds(game, later.needed)));
  }

  private boolean reaches(Game game, Predicate<Game> isThere) {
    if (!game.isWaiting()) {
      return isThere.test(game);
    }
    for (int answer = 0; answer < game.answerCount(); answer++) {
      if (!game.isRedundant(answer) && answersLeft-- > 0 && game.decision() < WinSearch.MAX_DEPTH) {
        meter.add(1);
        Game next = game.copy();
        next.answer(answer);
        if (reaches(next, isThere)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasBoard(Game game, int[] values) {
    TableState piles = INTERNALS.interpreter(game).table();
    int board = PileId.of(Puzzle.SOLVER.ordinal(), PileId.BOARD);
    boolean same = piles.size(board) == values.length;
    for (int slot = 0; same && slot < values.length; slot++) {
      same = piles.value(piles.card(board, slot)) == values[slot];
    }
    return same;
  }

  private static boolean holds(Game game, List<Card> needed) {
    List<String> hand = new ArrayList<>();
    game.table().cards(Pile.of(Puzzle.SOLVER, Zone.HAND)).forEach(card -> hand.add(card.id()));
    return needed.stream().allMatch(card -> hand.remove(card.id()));
  }
}

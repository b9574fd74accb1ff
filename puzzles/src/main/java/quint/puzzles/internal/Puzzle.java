package quint.puzzles.internal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.internal.GameFile;
import quint.saves.internal.position.PositionText;

/** A position, a number of turns to win it in, and a solution. Immutable. */
public final class Puzzle {
  /** The player who solves every puzzle. */
  public static final PlayerId SOLVER = PlayerId.PLAYER1;

  private static final long OPPONENT_BUDGET = 5_000_000;

  private final Pack pack;
  private final Transcript position;
  private final int turns;
  private final Solution solution;
  private final PuzzleInfo info;
  private final SoloGame faceUp;

  Puzzle(Pack pack, Transcript position, int turns, Solution solution, PuzzleInfo info) {
    this.pack = pack;
    this.position = position;
    this.turns = turns;
    this.solution = solution;
    this.info = info;
    this.faceUp = CardReveal.of(SoloGame.after(position), turns, solution);
  }

  /**
   * The puzzle that a position or a save sets, which this solves. Without a {@code turns:} of its
   * own it has as many as it needs.
   *
   * @throws BadInput if its {@code puzzle:} section has a mistake, or no solution is found
   */
  public static Puzzle of(GameFile file) {
    requireBasicTable(file.pack());
    return PuzzleSection.of(file).solved(file);
  }

  /**
   * The turns that a file's {@code puzzle:} section allows, if it says.
   *
   * @throws BadInput if the section has a mistake
   */
  public static OptionalInt turnsIn(GameFile file) {
    return PuzzleSection.of(file).turns();
  }

  /**
   * Checks that a game's table can hold a puzzle.
   *
   * @throws NoPuzzle if it can't
   */
  public static void requireBasicTable(Pack pack) {
    if (!pack.rules().components().isBasic()) {
      throw new NoPuzzle(
          pack.presentation().title()
              + " can't have puzzles. They need two players with their own deck, hand, board and discard pile, and no other piles, suits, scores, phases or decks to pick.");
    }
  }

  public Pack pack() {
    return pack;
  }

  /** The position as an ordinary game, in which both players take turns. */
  public Transcript position() {
    return position;
  }

  /** Any win within this many turns counts. */
  public int turns() {
    return turns;
  }

  /** A shortest one. Its answers go on from {@link #opening}. */
  public Solution solution() {
    return solution;
  }

  public PuzzleInfo info() {
    return info;
  }

  /** Such as "Win in 2 turns". */
  public String task() {
    return "Win in " + English.count(turns, "turn");
  }

  /**
   * The game to play, at its first prompt. The cards that matter are face up, the opponent takes no
   * turns, and it ends in a draw when the solver's turns are used up.
   */
  public Transcript opening() {
    return faceUp.transcript(turns, List.of());
  }

  /** The table at the {@link #opening}, as the solver sees it. */
  public Table table() {
    return opening().table().seenBy(SOLVER);
  }

  /** The game when the solution has been played out. */
  public Transcript solved() {
    return faceUp.transcript(turns, solution.answers());
  }

  /** How many turns an attempt has left, the one in progress included. */
  public int turnsLeft(Table now) {
    return Math.min(turns, faceUp.turn(turns) - now.turn() + 1);
  }

  /** A shortest way to finish an attempt in time, if one is left. This may take a second. */
  public Optional<Solution> solutionFrom(Transcript attempt) {
    return attempt.events().equals(opening().events())
        ? Optional.of(solution)
        : new Solver(pack, turnsLeft(attempt.table()), Solver.USUAL_BUDGET)
            .solve(attempt, 1)
            .solution();
  }

  /** How the opponent answers at the end of an attempt: as badly for the solver as they can. */
  public int opponentsAnswer(Transcript attempt) {
    Game game = SoloGame.after(attempt).game(null);
    try {
      return new WinSearch(pack, game, OPPONENT_BUDGET, new WorkMeter())
          .hardestAnswer(game, faceUp.turn(turns));
    } catch (WinSearch.Exhausted spent) {
      return 0;
    }
  }

  /** The puzzle as a file: a position with a {@code puzzle:} section. */
  public String toYaml() {
    return PositionText.task(pack, position)
        + new PuzzleSection(OptionalInt.of(turns), info).yaml();
  }
}

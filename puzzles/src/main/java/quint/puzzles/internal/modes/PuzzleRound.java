package quint.puzzles.internal.modes;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.puzzles.internal.Puzzle;

/**
 * One puzzle of a mode, through all the attempts at it. Only its first result counts. For one
 * thread.
 */
public final class PuzzleRound {
  /** How an attempt came out. */
  public enum Ending {
    SOLVED,
    OUT_OF_TURNS,
    LOST
  }

  private final PuzzleMode mode;
  private final Puzzle puzzle;
  private final Set<String> hinted = new HashSet<>();
  private int hintedTurn;
  private int tries = 1;
  private boolean hadHints;
  private boolean counted;

  /** Tells the mode that its latest puzzle is now before the player. */
  public PuzzleRound(PuzzleMode mode, Puzzle puzzle) {
    this.mode = mode;
    this.puzzle = puzzle;
    mode.shown();
  }

  public PuzzleMode mode() {
    return mode;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Whether it has been solved or missed already, so that further attempts are only practice. */
  public boolean isCounted() {
    return counted;
  }

  public boolean hadHints() {
    return hadHints;
  }

  /** The attempts so far, the present one included. */
  public int tries() {
    return tries;
  }

  /** An attempt has failed, or has been given up for a new one. */
  public void tryAgain() {
    tries++;
  }

  /** Judges a finished attempt. Failing is a miss only in a contest, which allows one attempt. */
  public Ending ended(Transcript attempt) {
    Result result = attempt.table().result();
    if (Result.isWin(result, Puzzle.SOLVER)) {
      count(mode::solved);
      return Ending.SOLVED;
    } else if (mode.isContest()) {
      miss();
    }
    return result != null && result.isDraw() ? Ending.OUT_OF_TURNS : Ending.LOST;
  }

  /** The player has skipped it, or asked for the solution. */
  public void miss() {
    count(mode::missed);
  }

  /** The index of the first hint that has not been given yet, or else of the last. */
  public int nextHint(Transcript attempt, List<PuzzleHint> hints) {
    if (hintedTurn != attempt.table().turn()) {
      // The row to aim for stays known, but each turn's card is a new secret.
      hinted.retainAll(Set.of(hints.get(0).text()));
      hintedTurn = attempt.table().turn();
    }
    hadHints = true;
    int index = 0;
    while (index < hints.size() - 1 && !hinted.add(hints.get(index).text())) {
      index++;
    }
    return index;
  }

  private void count(Runnable result) {
    if (!counted) {
      counted = true;
      result.run();
    }
  }
}

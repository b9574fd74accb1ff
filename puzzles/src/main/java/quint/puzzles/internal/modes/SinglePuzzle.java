package quint.puzzles.internal.modes;

import java.util.concurrent.CompletableFuture;
import quint.puzzles.internal.Puzzle;

/** Just one puzzle, such as a friend's. */
public class SinglePuzzle implements PuzzleMode {
  private final String name;
  private final CompletableFuture<Puzzle> puzzle;
  private boolean over;

  SinglePuzzle(String name, CompletableFuture<Puzzle> puzzle) {
    this.name = name;
    this.puzzle = puzzle;
  }

  public static SinglePuzzle of(Puzzle puzzle) {
    return of(CompletableFuture.completedFuture(puzzle));
  }

  public static SinglePuzzle of(CompletableFuture<Puzzle> puzzle) {
    return new SinglePuzzle("Puzzle", puzzle);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public CompletableFuture<Puzzle> next() {
    over = false;
    return puzzle;
  }

  @Override
  public void solved() {
    over = true;
  }

  @Override
  public void missed() {
    over = true;
  }

  @Override
  public boolean isOver() {
    return over;
  }

  @Override
  public String status() {
    return "";
  }

  @Override
  public String summary() {
    return "";
  }
}

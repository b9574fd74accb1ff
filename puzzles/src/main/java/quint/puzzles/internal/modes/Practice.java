package quint.puzzles.internal.modes;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import quint.puzzles.internal.Puzzle;

/** A second look at some puzzles, with hints and with no clock. */
final class Practice implements PuzzleMode {
  private final List<Puzzle> puzzles;
  private int given;

  Practice(List<Puzzle> puzzles) {
    this.puzzles = List.copyOf(puzzles);
  }

  @Override
  public String name() {
    return "Your misses";
  }

  @Override
  public CompletableFuture<Puzzle> next() {
    return CompletableFuture.completedFuture(puzzles.get(given++));
  }

  @Override
  public void solved() {}

  @Override
  public boolean isOver() {
    return given == puzzles.size();
  }

  @Override
  public String status() {
    return "Miss " + given + " of " + puzzles.size();
  }

  @Override
  public String summary() {
    return "";
  }
}

package quint.puzzles.internal.modes;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import quint.puzzles.internal.Puzzle;

/** A way of playing puzzles one after another. It is used from one thread. */
public interface PuzzleMode {
  /** Some sentences for the player, and a line for them to send to friends. */
  record Reward(List<String> notes, String share) {}

  /** Such as "Race". */
  String name();

  /** The next puzzle. Call it only while the mode is not over. */
  CompletableFuture<Puzzle> next();

  /** The latest puzzle is now before the player. */
  default void shown() {}

  /** The latest puzzle has been solved, without a look at its solution. */
  void solved();

  /** The latest puzzle has been failed for good, or passed over. */
  default void missed() {}

  boolean isOver();

  /** A few words on how it stands, such as "4 solved, best 9". */
  String status();

  /** A few lines for when it is over, or nothing. */
  String summary();

  /** What a solve that has just counted has earned, if that is worth a ceremony. */
  default Optional<Reward> reward(PuzzleRound round) {
    return Optional.empty();
  }

  /** A way to go over the puzzles that were missed, if there are any. */
  default Optional<PuzzleMode> misses() {
    return Optional.empty();
  }

  /** A line that introduces the latest puzzle's idea, or nothing. */
  default String lesson() {
    return "";
  }

  /** If so, each puzzle gets one attempt and no hints. */
  default boolean isContest() {
    return false;
  }

  /** Empty unless it is against the clock. */
  default Optional<Duration> timeLeft() {
    return Optional.empty();
  }
}

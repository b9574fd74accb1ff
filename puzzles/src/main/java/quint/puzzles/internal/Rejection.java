package quint.puzzles.internal;

import java.util.Objects;

/** Why a candidate did not become a puzzle. It never leaves the generator. */
final class Rejection extends RuntimeException {
  static final String DEAD_END = "the walk backwards met a dead end";
  static final String ALREADY_SOLVED = "already solved";
  static final String SHORTER = "can be won in fewer turns";
  static final String UNSOLVED = "no forced win was found";
  static final String SEVERAL = "has several solutions";
  static final String NO_IDEA = "doesn't need its tier's idea";
  static final String LATER_IDEA = "needs a later tier's idea";
  static final String GREEDY = "the classic player's best move solves it";
  static final String REPEAT = "repeats an earlier puzzle";
  static final String TOO_BIG = "too big a search to prove";

  private static final long serialVersionUID = 1L;

  Rejection(String reason) {
    super(reason, null, false, false);
  }

  static void unless(boolean passes, String reason) {
    if (!passes) {
      throw new Rejection(reason);
    }
  }

  String reason() {
    return Objects.requireNonNull(getMessage());
  }
}

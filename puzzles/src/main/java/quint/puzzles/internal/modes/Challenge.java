package quint.puzzles.internal.modes;

/** Harder and harder puzzles, until the third miss. */
public final class Challenge extends Contest {
  static final String KEY = "challenge";

  private static final int MISSES = 3;

  public Challenge(PuzzleSupply supply, PuzzleProgress progress) {
    super(supply, progress, KEY, 1);
  }

  @Override
  public String name() {
    return "Challenge";
  }

  @Override
  public boolean isOver() {
    return missCount() >= MISSES;
  }

  @Override
  public String status() {
    return super.status() + ", " + missCount() + " of " + MISSES + " misses";
  }

  @Override
  public String summary() {
    return "That was the last miss. " + super.summary();
  }
}

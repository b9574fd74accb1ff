package quint.puzzles.internal;

/** No puzzle can be given. The message says why, in words fit to show. */
public final class NoPuzzle extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NoPuzzle(String message) {
    super(message);
  }
}

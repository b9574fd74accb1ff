package quint.engine;

/** An answer or an event that does not fit the game. Nothing has been changed. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The reason is fit to show to a player. */
  public Refusal(String reason) {
    super(reason);
  }
}

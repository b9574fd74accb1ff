package quint.engine;

/** A pack's script passed a limit, most often by looping. That {@link Game} cannot go on. */
public final class BrokenRules extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The reason is fit to show to a pack's author. */
  public BrokenRules(String reason) {
    super(reason);
  }
}

package quint.engine;

/** An event in a log is not the one that the rules produce at that point. */
public final class ImpossibleEvent extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private final int index;

  ImpossibleEvent(int index, String reason) {
    super(reason);
    this.index = index;
  }

  /** The event's index in the log, which is also the number of good events before it. */
  public int index() {
    return index;
  }
}

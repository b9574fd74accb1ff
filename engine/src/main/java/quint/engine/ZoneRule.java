package quint.engine;

/**
 * How one of the four collections works.
 *
 * @param limit the most cards that it holds, markers aside
 * @param keepsValues whether a card there can have a changed value
 */
public record ZoneRule(Visibility seenBy, int limit, boolean keepsValues) {
  /** The limit of a collection that has none. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** Who may look at a collection. {@code BOTH} is all the players, however many there are. */
  public enum Visibility {
    NOBODY,
    HOLDER,
    BOTH
  }

  /** Whether the viewer may look at this collection of the holder's. */
  public boolean isVisible(Player holder, Player viewer) {
    return seenBy == Visibility.BOTH || (seenBy == Visibility.HOLDER && holder == viewer);
  }
}

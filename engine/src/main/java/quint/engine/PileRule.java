package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * How the piles with one name work.
 *
 * @param group the name that numbered piles share, such as {@code column}; else its own name
 * @param title what players call it; the pack's author wrote it, so show it as plain text
 * @param like the collection whose order it has
 * @param access who sees it, and what it may hold. Nobody is the holder of a shared pile
 */
public record PileRule(
    String name, String group, String title, Zone like, ZoneRule access, Look look) {
  /**
   * The name of each player's pile for the cards that they have played, while those can be answered
   * or their abilities run. Only a pack that needs it has it.
   */
  public static final String PLAYING = "playing";

  /** A hint for drawing a pile. */
  public enum Look {
    /** Squared up, so that only the top card shows. */
    STACK,
    /** Overlapping sideways, and sorted if the cards have attributes. */
    FAN,
    /** Side by side. */
    ROW,
    /** Overlapping downwards, as in a patience. */
    CASCADE,
    /** Each card in front of whoever played it. */
    TRICK
  }

  /** Whether the viewer may look at such a pile. Its face-down cards stay hidden even so. */
  public boolean isVisible(@Nullable PlayerId holder, PlayerId viewer) {
    return access.seenBy() == ZoneRule.Visibility.BOTH
        || (access.seenBy() == ZoneRule.Visibility.HOLDER && holder == viewer);
  }
}

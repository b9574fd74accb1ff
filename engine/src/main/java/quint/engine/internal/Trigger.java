package quint.engine.internal;

/**
 * An ability that runs at a moment, while its card is in certain segments.
 *
 * @param parts a bit for each of {@link Segment#DECK} and so on
 */
public record Trigger(Moment moment, int parts, Ability ability) {
  /** The trigger's first locals tell what happened. This one is the card concerned. */
  public static final int CARD = 0;

  /** The segment that the card moves from. */
  public static final int FROM = 1;

  /** The segment that the card moves to. */
  public static final int TO = 2;

  /** The ordinal of a move's reason, or the amount of a change. */
  public static final int DETAIL = 3;

  /** Before an act: the stack cell that holds the card, which cancelling empties. */
  public static final int SUBJECT_CELL = 4;

  /** The card whose ability did it, or none. */
  public static final int SOURCE = SUBJECT_CELL + 1;

  /** The player whose card or turn did it. */
  public static final int ACTOR = SOURCE + 1;

  public static final int LOCALS = ACTOR + 1;
}

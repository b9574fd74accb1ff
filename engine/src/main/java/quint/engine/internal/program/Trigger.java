package quint.engine.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * An ability that runs at a time, while its card is in certain piles.
 *
 * @param what which verb or which of a card's numbers it waits for, from 1; else 0
 * @param parts a bit for each of {@link PileId#DECK} and so on
 * @param applies see {@link #onlyWhile}; null if its card always has it
 * @param offersResponses whether it asks the players to respond. It then runs last, and also hears
 *     what they do
 */
public record Trigger(
    TriggerTime time,
    int what,
    int parts,
    Ability ability,
    @Nullable Formula applies,
    boolean offersResponses) {
  /** The same trigger, for a card that has it only while a formula gives other than 0. */
  public Trigger onlyWhile(Formula condition) {
    return new Trigger(time, what, parts, ability, condition, offersResponses);
  }

  /** The trigger's first locals tell what happened. This one is the card concerned. */
  public static final int CARD = 0;

  /** The card whose ability did it, or none. */
  public static final int SOURCE = 1;

  /** The card that has the trigger. */
  public static final int OWNER = 2;

  /** The card that the owner is attached to, or none. */
  public static final int HOST = 3;

  /** A bit for each of the four cards above that another ability has moved since. */
  public static final int MOVED_SINCE = 4;

  /** The pile that the card moves from. */
  public static final int FROM = MOVED_SINCE + 1;

  /** The pile that the card moves to. */
  public static final int TO = FROM + 1;

  /** The ordinal of a move's reason, or the amount of a change. */
  public static final int DETAIL = TO + 1;

  /** Before an act: the stack cell that holds the card, which cancelling empties. */
  public static final int SUBJECT_CELL = DETAIL + 1;

  /** The player whose card or turn did it. */
  public static final int ACTOR = SUBJECT_CELL + 1;

  /** The trigger's {@link #id}, or 0 unless it is a "before" trigger. */
  public static final int BEFORE_ID = ACTOR + 1;

  /** 0 while the trigger waits for its turn, and then 1; or for one that offers responses, more. */
  public static final int STARTED = BEFORE_ID + 1;

  public static final int LOCALS = STARTED + 1;

  public int id() {
    return ability.entry().id();
  }
}

package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * A named number that cards have besides their value. It starts as printed, can be changed while
 * its card is on a board, and may have bonuses: see {@link Rules#numbers}.
 *
 * @param name what players call it; the pack's author wrote it, so show it as plain text
 * @param rule whether it is a number or a yes or no, and whether it is drawn and logged
 * @param range what it can be changed to
 * @param usual what it is on a card whose {@link CardKind#constants} lack it
 * @param text a reminder of what it means, or empty
 * @param countsAgainst the constant that a card's face shows less this one, such as health for
 *     wounds
 */
public record CardNumber(
    String id,
    String name,
    Role role,
    CounterRule rule,
    CardKind.Range range,
    int usual,
    String text,
    @Nullable String countsAgainst) {
  /** The id of the state of a card that has been used, and is drawn turned aside. */
  public static final String EXHAUSTED = "exhausted";

  /** What a number is for. */
  public enum Role {
    /** Printed on cards, such as a cost. */
    CONSTANT,
    /** Put on a card during the game, such as wounds, or a state that it is in. */
    COUNTER,
    /** A card has the keyword if this is above 0. */
    KEYWORD
  }

  /** What it starts at on a card of a kind. */
  public int printedOn(CardKind kind) {
    return kind.constants().getOrDefault(id, usual);
  }

  /** Whether it says yes or no, as 1 or 0. */
  public boolean isYesOrNo() {
    return rule.type() == CounterRule.Type.YES_OR_NO;
  }
}

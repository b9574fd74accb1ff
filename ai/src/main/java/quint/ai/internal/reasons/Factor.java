package quint.ai.internal.reasons;

import java.util.Locale;

/**
 * A difference between two tables, and what it counts for in a player's judgement.
 *
 * @param text such as "Ace on your board, not in your hand"
 * @param effect more is better. For a learned judgement it is in percentage points, and else in
 *     points of the score
 * @param isVisible whether the text names something that the mover will surely see on the table
 */
public record Factor(String text, double effect, boolean isLearned, boolean isVisible) {
  /** Such as "+2.5%" or "-1". */
  public String effectText() {
    return String.format(Locale.ROOT, isLearned ? "%+.1f%%" : "%+.0f", effect);
  }
}

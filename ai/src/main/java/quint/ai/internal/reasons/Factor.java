package quint.ai.internal.reasons;

import java.util.Locale;

/**
 * A difference between two tables, and what it counts for in a player's judgement.
 *
 * @param text such as "Ace on your board, not in your hand"
 * @param effect more is better. For a learned judgement it is in percentage points, and else in
 *     points of the score
 * @param isCertain false if the difference depends on unseen cards, so that the text names only its
 *     subject
 */
public record Factor(String text, double effect, boolean isLearned, boolean isCertain) {
  /** Such as "+2.5%" or "-1". */
  public String effectText() {
    return String.format(Locale.ROOT, isLearned ? "%+.1f%%" : "%+.0f", effect);
  }
}

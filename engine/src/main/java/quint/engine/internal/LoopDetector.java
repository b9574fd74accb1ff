package quint.engine.internal;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import quint.engine.BrokenRules;

/** Notes whose steps run just before a game's limit of steps, so that its error can name them. */
final class LoopDetector {
  /** How many steps before the limit the noting begins. */
  static final int STEPS = 1_000;

  private final Set<String> cards = new TreeSet<>();

  /** Notes the card whose ability is running, if any, and fails once no step is left. */
  void note(@Nullable String card, int stepsLeft) {
    if (card != null) {
      cards.add(card);
    }
    if (stepsLeft < 0) {
      throw new BrokenRules(
          "more than 100,000 steps ran without a prompt or a turn's end; the loop is in "
              + (cards.isEmpty() ? "the turn's own rules" : String.join(", ", cards)));
    }
  }
}

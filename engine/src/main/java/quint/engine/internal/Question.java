package quint.engine.internal;

import java.util.List;
import quint.engine.Answer;
import quint.engine.Place;

/** A step that needs an answer. It pushes a cell for each legal one, then calls {@link Run#ask}. */
public abstract class Question extends Step {
  /** Acts on the chosen cell, after the offered cells have been dropped. */
  protected abstract Step take(Run run, int cell);

  /** Goes on when nothing was offered. */
  protected abstract Step pass(Run run);

  /** What a cell means, to the chooser. */
  protected abstract Answer answer(Run run, int cell);

  /** What the chooser is asked. */
  protected abstract String question(Run run);

  /** Whether the answers can be cards that the chooser does not know. */
  protected boolean isBlind() {
    return false;
  }

  /** See {@link Prompt#picked}. */
  protected List<Place> picked(Run run) {
    return List.of();
  }

  /** See {@link Game#isRedundant}. The offered cells start at {@code first} on the stack. */
  protected boolean isRedundant(Run run, int first, int index) {
    return false;
  }
}

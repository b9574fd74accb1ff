package quint.engine.internal.program;

import java.util.List;
import quint.engine.Answer;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.Prompt;

/**
 * A step that needs an answer. It pushes a cell for each legal one, then calls {@link
 * StepContext#ask}.
 */
public abstract class ChoiceStep extends Step {
  /** What a prompt is for, as far as that changes how it is put to a person. */
  public enum Purpose {
    CHOICE,
    /** The next action of a free-order turn, which the last answer ends. */
    ACTION,
    /** A chance to respond. */
    RESPONSE
  }

  /** Acts on the chosen cell, after the offered cells have been dropped. */
  public abstract Step take(StepContext game, int cell);

  /** Goes on when nothing was offered. */
  public abstract Step pass(StepContext game);

  /** What a cell means, to the chooser. */
  public abstract Answer answer(StepContext game, int cell);

  /** What the chooser is asked. */
  public abstract String question(StepContext game);

  /** The card on the table that a cell stands for, or a negative number. */
  public int card(StepContext game, int cell) {
    return ReadOnlyTable.NONE;
  }

  /** Where on the stack this choice's own cells begin, given where the offered ones do. */
  public int firstCell(StepContext game, int offered) {
    return offered;
  }

  public Purpose purpose() {
    return Purpose.CHOICE;
  }

  /** Whether its answers are surely nothing but cards on the table, slots and Done. */
  public boolean offersOnlyPlaces() {
    return false;
  }

  /** Whether the answers can be cards that the chooser does not know. */
  public boolean isBlind() {
    return false;
  }

  /** See {@link Prompt#picked}. */
  public List<Place> picked(StepContext game) {
    return List.of();
  }

  /** See {@link Game#isRedundant}. The offered cells start at {@code first} on the stack. */
  public boolean isRedundant(StepContext game, int first, int index) {
    return false;
  }
}

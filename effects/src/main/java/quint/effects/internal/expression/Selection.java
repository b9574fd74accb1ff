package quint.effects.internal.expression;

import quint.engine.internal.Cells;
import quint.engine.internal.Run;

/** A compiled expression that gives some cards, by pushing them on the run's stack. */
@FunctionalInterface
public interface Selection {
  void push(Run run);

  /** These cards as a step that moves them gets them: see {@link EventCard}. */
  default Selection movable() {
    return this;
  }

  /** A bit for each segment of the collections that the expression names. */
  default int segments(Run run) {
    return 0;
  }

  default int count(Run run) {
    int base = run.top();
    push(run);
    int count = run.top() - base;
    run.dropTo(base);
    return count;
  }

  default boolean contains(Run run, int card) {
    int base = run.top();
    push(run);
    boolean found = Selections.holds(run, base, run.top(), card);
    run.dropTo(base);
    return found;
  }

  /** The first of the cards, or none. */
  default int first(Run run) {
    int base = run.top();
    push(run);
    int card = run.top() > base ? run.cardAt(base) : Cells.NONE;
    run.dropTo(base);
    return card;
  }

  /**
   * Leaves the cards on the stack as a list, a count and then the cards, that a local points to.
   */
  default void store(Run run, int local) {
    int list = run.top();
    run.push(0);
    push(run);
    run.setCell(list, run.top() - list - 1);
    run.setLocal(local, list);
  }

  /** The list that {@link #store} left, without the cards that have been struck from it. */
  static Selection stored(int local) {
    return run -> {
      int list = run.local(local);
      for (int at = list + 1; at <= list + run.cell(list); at++) {
        if (run.cardAt(at) != Cells.NONE) {
          run.push(run.cell(at));
        }
      }
    };
  }
}

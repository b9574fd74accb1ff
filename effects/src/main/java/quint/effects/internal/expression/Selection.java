package quint.effects.internal.expression;

import java.util.BitSet;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** A compiled expression that gives some cards, by pushing them on the call stack. */
@FunctionalInterface
public interface Selection {
  /** The cards that a condition on a set is looking at. */
  Selection THE_SET =
      game -> {
        for (int at = game.set() + 1, end = game.set() + game.cell(game.set()); at <= end; at++) {
          game.push(game.cell(at));
        }
      };

  Formula SET_SIZE = game -> game.cell(game.set());

  void push(StepContext game);

  /** These cards as a step that moves them gets them: see {@link EventCard}. */
  default Selection movable() {
    return this;
  }

  /** Whether the expression is whole piles of cards, and nothing else. */
  default boolean isPiles() {
    return false;
  }

  /** Adds the piles that the expression names. */
  default void addPiles(StepContext game, BitSet named) {}

  default int[] toArray(StepContext game) {
    int base = game.top();
    push(game);
    int[] cards = new int[game.top() - base];
    for (int at = 0; at < cards.length; at++) {
      cards[at] = game.cardAt(base + at);
    }
    game.dropTo(base);
    return cards;
  }

  default int count(StepContext game) {
    int base = game.top();
    push(game);
    int count = game.top() - base;
    game.dropTo(base);
    return count;
  }

  default boolean exists(StepContext game) {
    return count(game) > 0;
  }

  default boolean contains(StepContext game, int card) {
    int base = game.top();
    push(game);
    boolean found = Selections.holds(game, base, game.top(), card);
    game.dropTo(base);
    return found;
  }

  /** The first of the cards, or none. */
  default int first(StepContext game) {
    int base = game.top();
    push(game);
    int card = game.top() > base ? game.cardAt(base) : ReadOnlyTable.NONE;
    game.dropTo(base);
    return card;
  }

  /**
   * Leaves the cards on the stack as a list, a count and then the cards, that a local points to.
   */
  default void store(StepContext game, int local) {
    int list = game.top();
    game.push(0);
    push(game);
    game.setCell(list, game.top() - list - 1);
    game.setLocal(local, list);
  }

  /** The list that {@link #store} left, without the cards that have been struck from it. */
  static Selection stored(int local) {
    return game -> {
      int list = game.local(local);
      for (int at = list + 1; at <= list + game.cell(list); at++) {
        if (game.cardAt(at) != ReadOnlyTable.NONE) {
          game.push(game.cell(at));
        }
      }
    };
  }
}

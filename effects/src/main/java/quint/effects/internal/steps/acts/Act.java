package quint.effects.internal.steps.acts;

import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.Linker;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/**
 * Something that is done to each of some cards. If the pack has triggers that could cancel it, all
 * the cards are announced first, and it is then done to those that are left.
 */
abstract class Act {
  private final Moment before;
  private final Scope scope;

  Act(Moment before, Scope scope) {
    this.before = before;
    this.scope = scope;
  }

  /** Does it to the cards on the stack from {@code first} up to {@code end}. */
  abstract void perform(Run run, int first, int end);

  /** The segment that a card is bound for. */
  abstract int target(Run run, int card);

  /** See {@link Trigger#DETAIL}. */
  abstract int detail(Run run, int card);

  /** Whether the act would do anything to a card, so that triggers should hear of it. */
  boolean affects(Run run, int card) {
    return CardRefs.isInGame(run, card);
  }

  final Step link(Selection cards, Step next, Linker linker) {
    if (!linker.awaits(before)) {
      return performing(cards, next, linker);
    }
    int list = scope.newLocal();
    return linker.doing(
        run -> announce(run, cards, list), performing(Selection.stored(list), next, linker));
  }

  private void announce(Run run, Selection cards, int list) {
    cards.store(run, list);
    for (int at = run.local(list) + 1; at < run.top(); at++) {
      int card = run.cardAt(at);
      if (affects(run, card)) {
        run.happenings()
            .note(
                before,
                card,
                CardRefs.segment(run, card),
                target(run, card),
                detail(run, card),
                at);
      }
    }
  }

  Step performing(Selection cards, Step next, Linker linker) {
    return linker.add(
        new Step() {
          @Override
          public Step run(Run run) {
            int first = run.top();
            cards.push(run);
            perform(run, first, run.top());
            run.dropTo(first);
            return next;
          }
        });
  }
}

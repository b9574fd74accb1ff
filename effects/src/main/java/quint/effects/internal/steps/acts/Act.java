package quint.effects.internal.steps.acts;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.Linker;
import quint.engine.internal.Happenings;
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
  private @Nullable Consumer<Run> recall;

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

  /**
   * Makes this one of several moves of a step that lets triggers run in between.
   *
   * @param earlierMoves tells {@link Happenings#movedEarlier} of the step's moves so far
   */
  final Act after(Consumer<Run> earlierMoves) {
    recall = earlierMoves;
    return this;
  }

  final Step link(Selection cards, Step next, Linker linker) {
    if (!linker.awaits(before)) {
      return recalling(performing(cards, next, linker), linker);
    }
    int list = scope.newLocal();
    Step perform = recalling(performing(Selection.stored(list), next, linker), linker);
    return recalling(linker.doing(run -> announce(run, cards, list), perform), linker);
  }

  private Step recalling(Step step, Linker linker) {
    Consumer<Run> earlierMoves = recall;
    return earlierMoves == null || !(linker.awaits(before) || linker.awaits(Moment.MOVED))
        ? step
        : linker.deciding(
            run -> {
              earlierMoves.accept(run);
              return step.run(run);
            });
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

package quint.effects.internal.steps.acts;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.Linker;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TriggerTime;

/**
 * Something that is done to each of some cards. If the pack has triggers that could cancel it, all
 * the cards are announced first, and it is then done to those that are left.
 */
abstract class CardAction {
  private final TriggerTime before;
  private final Scope scope;
  private @Nullable Consumer<StepContext> recall;

  /** Whether the cards that leave a board must first be noted as they are. */
  private boolean notesDepartures;

  CardAction(TriggerTime before, Scope scope) {
    this.before = before;
    this.scope = scope;
  }

  /** Does it to the cards on the stack from {@code first} up to {@code end}. */
  abstract void perform(StepContext game, int first, int end);

  /** The pile that a card is bound for. */
  abstract int target(StepContext game, int card);

  /** See {@link Trigger#DETAIL}. */
  abstract int detail(StepContext game, int card);

  /** Whether the act would do anything to a card, so that triggers should hear of it. */
  boolean affects(StepContext game, int card) {
    return CardRefs.isInGame(game, card);
  }

  /**
   * Makes this one of several moves of a step that lets triggers run in between.
   *
   * @param earlierMoves tells {@link StepContext#movedEarlier} of the step's moves so far
   */
  final CardAction after(Consumer<StepContext> earlierMoves) {
    recall = earlierMoves;
    return this;
  }

  /** See {@link Trigger#what}. */
  int what() {
    return 0;
  }

  final boolean notesDepartures() {
    return notesDepartures;
  }

  final Step link(Selection cards, Step next, Linker linker) {
    notesDepartures = before == TriggerTime.BEFORE_MOVE && linker.uses(Linker.Feature.LAST_KNOWN);
    if (!linker.awaits(before)) {
      return recalling(performing(cards, next, linker), linker);
    }
    int list = scope.newLocal();
    Step perform = recalling(performing(Selection.stored(list), next, linker), linker);
    return recalling(linker.doing(game -> announce(game, cards, list), perform), linker);
  }

  private Step recalling(Step step, Linker linker) {
    Consumer<StepContext> earlierMoves = recall;
    return earlierMoves == null || !(linker.awaits(before) || linker.awaits(TriggerTime.MOVED))
        ? step
        : linker.deciding(
            game -> {
              earlierMoves.accept(game);
              return step.run(game);
            });
  }

  private void announce(StepContext game, Selection cards, int list) {
    cards.store(game, list);
    for (int at = game.local(list) + 1; at < game.top(); at++) {
      int card = game.cardAt(at);
      if (affects(game, card)) {
        game.announce(
            before,
            what(),
            card,
            CardRefs.pile(game, card),
            target(game, card),
            detail(game, card),
            at);
      }
    }
  }

  Step performing(Selection cards, Step next, Linker linker) {
    return linker.add(
        new Step() {
          @Override
          public Step run(StepContext game) {
            int first = game.top();
            cards.push(game);
            if (notesDepartures) {
              CardOperations.noteDepartures(game, first);
            }
            perform(game, first, game.top());
            game.dropTo(first);
            return next;
          }
        });
  }
}

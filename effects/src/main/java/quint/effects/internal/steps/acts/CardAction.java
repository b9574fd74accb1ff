package quint.effects.internal.steps.acts;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
interface CardAction {
  /** Does it to the cards on the stack from {@code first} up to {@code end}. */
  void perform(StepContext game, int first, int end);

  /** The pile that a card is bound for. */
  int target(StepContext game, int card);

  /** See {@link Trigger#DETAIL}. */
  int detail(StepContext game, int card);

  /** When the triggers hear of it. */
  default TriggerTime before() {
    return TriggerTime.BEFORE_MOVE;
  }

  /** See {@link Trigger#what}. */
  default int what() {
    return 0;
  }

  /** Whether the act would do anything to a card, so that triggers should hear of it. */
  default boolean affects(StepContext game, int card) {
    return CardRefs.isInGame(game, card);
  }

  default Step link(Selection cards, Scope scope, Step next, Linker linker) {
    return linkAfter(null, cards, scope, next, linker);
  }

  /**
   * Links it as one of several moves of a step that lets triggers run in between.
   *
   * @param earlierMoves tells {@link StepContext#movedEarlier} of the step's moves so far
   */
  default Step linkAfter(
      @Nullable Consumer<StepContext> earlierMoves,
      Selection cards,
      Scope scope,
      Step next,
      Linker linker) {
    boolean heard = linker.awaits(before());
    int list = heard ? scope.newLocal() : 0;
    boolean departs = before() == TriggerTime.BEFORE_MOVE && linker.uses(Linker.Feature.LAST_KNOWN);
    Consumer<StepContext> perform = performing(heard ? Selection.stored(list) : cards, departs);
    UnaryOperator<Consumer<StepContext>> recalling =
        action ->
            earlierMoves != null && (heard || linker.awaits(TriggerTime.MOVED))
                ? earlierMoves.andThen(action)
                : action;
    Step act = linker.doing(recalling.apply(perform), next);
    return heard ? linker.doing(recalling.apply(game -> announce(game, cards, list)), act) : act;
  }

  private void announce(StepContext game, Selection cards, int list) {
    cards.store(game, list);
    for (int at = game.local(list) + 1; at < game.top(); at++) {
      int card = game.cardAt(at);
      if (affects(game, card)) {
        game.announce(
            before(),
            what(),
            card,
            CardRefs.pile(game, card),
            target(game, card),
            detail(game, card),
            at);
      }
    }
  }

  /** With {@code departs}, the cards that leave a board are first noted as they are. */
  default Consumer<StepContext> performing(Selection cards, boolean departs) {
    return game -> {
      int first = game.top();
      cards.push(game);
      if (departs) {
        CardOperations.noteDepartures(game, first);
      }
      perform(game, first, game.top());
      game.dropTo(first);
    };
  }
}

package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.function.Consumer;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.flow.ForEach;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.engine.Event;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/** The steps that send cards to a collection or out of the game. */
public final class MoveSteps {
  public static final StepKind MOVE =
      new StepKind(
          "move-card",
          "Moves cards. A card from the supply, or named by its id, comes into the game while the supply lasts. Leaving the boards resets a changed value.",
          List.of(
              WrittenStep.CARD,
              WrittenStep.WHERE,
              Destination.TO,
              Destination.AT,
              Destination.FACE_DOWN),
          """
      - choose-card: {from: my.discard}
      - move-card: {to: my.deck, at: top}
      """,
          MoveSteps::compileMove);

  public static final StepKind DISCARD =
      new StepKind(
          "discard",
          "Moves cards to the discard pile of whoever owns them, or to the table's if the deck is shared.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE),
          """
      - discard: random of their.hand
      """,
          MoveSteps::compileDiscard);

  public static final StepKind REMOVE =
      new StepKind(
          "remove",
          "Takes cards out of the game. One that the supply sells goes back to it.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE),
          """
      - choose-cards: {from: my.hand, up-to: 2}
      - remove
      """,
          MoveSteps::compileRemove);

  private MoveSteps() {}

  private static CheckedStep compileMove(WrittenStep step) {
    Term.Many cards = step.cards();
    Destination to = Destination.of(step, null, "last");
    boolean discards = to.area().part() == PileId.DISCARD && to.area().chosen() == null;
    String clause =
        discards && to.area().side().possessive().equals(PlayerRef.OWNER.possessive())
            ? discarding(cards)
            : "put "
                + (to.text().contains("its owner") && !(cards.cards() instanceof OneCard)
                    ? cards.noun().each()
                    : cards.cards() instanceof OneCard
                        ? English.takenFrom(cards.noun().all())
                        : cards.whole())
                + " "
                + to.text();
    Event.Reason reason = discards ? Event.Reason.DISCARD : Event.Reason.MOVE;
    Selection moved = cards.cards().movable();
    return asCost(
        step,
        cards,
        CheckedStep.of(
            clause,
            to.chosen()
                ? toChosenSlots(moved, to, reason, step.scope())
                : (next, linker) ->
                    new MoveAction(to, reason).link(moved, step.scope(), next, linker)));
  }

  /** A cost can't be paid with no card. */
  private static CheckedStep asCost(WrittenStep step, Term.Many cards, CheckedStep checked) {
    return step.scripts().isInCost()
        ? checked.opening(CheckedStep.Opening.requiring(game -> cards.cards().count(game) > 0))
        : checked;
  }

  /** A loop that asks for each card's slot. It keeps a list of the cards, then of their piles. */
  private static CheckedStep.Link toChosenSlots(
      Selection cards, Destination to, Event.Reason reason, Scope scope) {
    int list = scope.newLocal();
    StoredResults.Local card = new StoredResults.Local(scope.newLocal(), 0);
    Consumer<StepContext> start =
        game -> {
          cards.store(game, list);
          for (int at = game.local(list) + 1, end = game.top(); at < end; at++) {
            game.push(CardRefs.pile(game, game.cardAt(at)));
          }
        };
    Consumer<StepContext> earlierMoves =
        game -> {
          int count = game.cell(game.local(list));
          for (int at = game.local(list) + 1; game.cardAt(at) != card.card(game); at++) {
            game.movedEarlier(game.cardAt(at), game.cell(at + count));
          }
        };
    CheckedStep.Link one =
        (next, linker) ->
            to.linkOne(
                card,
                scope,
                (same, settled, after) ->
                    new MoveAction(settled, reason)
                        .linkAfter(earlierMoves, same, scope, after, linker),
                next,
                next,
                linker);
    CheckedStep.Link each = ForEach.cards(Selection.stored(list), card.local(), one, scope);
    return (next, linker) -> linker.doing(start, each.before(next, linker));
  }

  private static CheckedStep compileDiscard(WrittenStep step) {
    Term.Many cards = step.cards();
    TablePlan plan = step.scope().symbols().plan();
    plan.noteDiscards();
    CardAction act = new MoveAction(Destination.endOf(plan.discards()), Event.Reason.DISCARD);
    Selection moved = cards.cards().movable();
    return asCost(
        step,
        cards,
        CheckedStep.of(
            discarding(cards), (next, linker) -> act.link(moved, step.scope(), next, linker)));
  }

  private static String discarding(Term.Many cards) {
    return "discard " + cards.whole();
  }

  private static CheckedStep compileRemove(WrittenStep step) {
    Term.Many cards = step.cards();
    CardAction act =
        new CardAction() {
          @Override
          public boolean affects(StepContext game, int card) {
            return CardRefs.isInGame(game, card) && !CardRefs.isEffect(game, card);
          }

          @Override
          public void perform(StepContext game, int first, int end) {
            for (int at = first; at < end; at++) {
              CardOperations.remove(game, game.cardAt(at), Event.Reason.REMOVE);
            }
          }

          @Override
          public int target(StepContext game, int card) {
            return PileId.OUTSIDE;
          }

          @Override
          public int detail(StepContext game, int card) {
            return Event.Reason.REMOVE.ordinal();
          }
        };
    String all = cards.noun().all();
    String clause =
        all.equals(Pronouns.THIS_EFFECT)
            ? "end this effect"
            : cards.noun().head().equals(NounPhrase.EFFECT)
                ? "end " + all
                : "remove " + English.lyingIn(all) + English.FROM_THE_GAME;
    Selection moved = cards.cards().movable();
    return asCost(
        step,
        cards,
        CheckedStep.of(clause, (next, linker) -> act.link(moved, step.scope(), next, linker)));
  }
}

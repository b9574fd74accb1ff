package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.function.Consumer;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Results;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.flow.Loops;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Noun;
import quint.effects.internal.words.Pronouns;
import quint.engine.Event;
import quint.engine.internal.Moment;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** The steps that send cards to a collection or out of the game. */
public final class Moves {
  public static final StepKind MOVE =
      new StepKind(
          "move-card",
          "Moves cards. A card from the supply, or named by its id, comes into the game while the supply lasts. Leaving the boards resets a changed value.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE, Destination.TO, Destination.AT),
          """
      - choose-card: {from: my.discard}
      - move-card: {to: my.deck, at: top}
      """,
          Moves::compileMove);

  public static final StepKind DISCARD =
      new StepKind(
          "discard",
          "Moves cards to the discard pile of whoever holds them.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE),
          """
      - discard: random of their.hand
      """,
          Moves::compileDiscard);

  public static final StepKind REMOVE =
      new StepKind(
          "remove",
          "Takes cards out of the game. One that the supply sells goes back to it.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE),
          """
      - choose-cards: {from: my.hand, up-to: 2}
      - remove
      """,
          Moves::compileRemove);

  private static final Area OWN_DISCARD = new Area(Term.Side.HOLDER, Segment.DISCARD);

  private Moves() {}

  private static CheckedStep compileMove(WrittenStep step) {
    Term.Many cards = step.cards();
    Destination to = Destination.of(step, null, "last");
    boolean discards = to.area().part() == Segment.DISCARD;
    String clause =
        discards && to.area().side().formula() != null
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
    return CheckedStep.of(
        clause,
        to.chosen()
            ? toChosenSlots(moved, to, reason, step.scope())
            : (next, linker) -> new Moving(to, reason, step.scope()).link(moved, next, linker));
  }

  /**
   * A loop that asks for each card's slot. It keeps a list of the cards, then of their segments.
   */
  private static CheckedStep.Link toChosenSlots(
      Selection cards, Destination to, Event.Reason reason, Scope scope) {
    int list = scope.newLocal();
    Results.Local card = new Results.Local(scope.newLocal(), 0);
    Consumer<Run> start =
        run -> {
          cards.store(run, list);
          for (int at = run.local(list) + 1, end = run.top(); at < end; at++) {
            run.push(CardRefs.segment(run, run.cardAt(at)));
          }
        };
    Consumer<Run> earlierMoves =
        run -> {
          int count = run.cell(run.local(list));
          for (int at = run.local(list) + 1; run.cardAt(at) != card.card(run); at++) {
            run.happenings().movedEarlier(run.cardAt(at), run.cell(at + count));
          }
        };
    CheckedStep.Link one =
        (next, linker) ->
            to.linkOne(
                card,
                scope,
                (same, settled, after) ->
                    new Moving(settled, reason, scope)
                        .after(earlierMoves)
                        .link(same, after, linker),
                next,
                next,
                linker);
    CheckedStep.Link each = Loops.forEach(Selection.stored(list), card.local(), one, scope);
    return (next, linker) -> linker.doing(start, each.before(next, linker));
  }

  private static CheckedStep compileDiscard(WrittenStep step) {
    Term.Many cards = step.cards();
    Act act = new Moving(Destination.endOf(OWN_DISCARD), Event.Reason.DISCARD, step.scope());
    Selection moved = cards.cards().movable();
    return CheckedStep.of(discarding(cards), (next, linker) -> act.link(moved, next, linker));
  }

  private static String discarding(Term.Many cards) {
    return "discard " + cards.whole();
  }

  private static CheckedStep compileRemove(WrittenStep step) {
    Term.Many cards = step.cards();
    Act act =
        new Act(Moment.BEFORE_MOVE, step.scope()) {
          @Override
          boolean affects(Run run, int card) {
            return super.affects(run, card) && !CardRefs.isEffect(run, card);
          }

          @Override
          void perform(Run run, int first, int end) {
            for (int at = first; at < end; at++) {
              Deeds.remove(run, run.cardAt(at), Event.Reason.REMOVE);
            }
          }

          @Override
          int target(Run run, int card) {
            return Segment.OUTSIDE;
          }

          @Override
          int detail(Run run, int card) {
            return Event.Reason.REMOVE.ordinal();
          }
        };
    String all = cards.noun().all();
    String clause =
        all.equals(Pronouns.THIS_EFFECT)
            ? "end this effect"
            : cards.noun().head().equals(Noun.EFFECT)
                ? "end " + all
                : "remove " + English.lyingIn(all) + English.FROM_THE_GAME;
    Selection moved = cards.cards().movable();
    return CheckedStep.of(clause, (next, linker) -> act.link(moved, next, linker));
  }
}

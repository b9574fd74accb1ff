package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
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
    return CheckedStep.of(
        clause,
        (next, linker) ->
            to.link(
                cards.cards(),
                step.scope(),
                (some, settled, after) ->
                    new Moving(settled, reason, step.scope()).link(some, after, linker),
                next,
                linker));
  }

  private static CheckedStep compileDiscard(WrittenStep step) {
    Term.Many cards = step.cards();
    Act act = new Moving(Destination.endOf(OWN_DISCARD), Event.Reason.DISCARD, step.scope());
    return CheckedStep.of(
        discarding(cards), (next, linker) -> act.link(cards.cards(), next, linker));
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
    return CheckedStep.of(clause, (next, linker) -> act.link(cards.cards(), next, linker));
  }
}

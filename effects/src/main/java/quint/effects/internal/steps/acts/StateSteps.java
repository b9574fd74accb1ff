package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.CardNumber;
import quint.engine.Zone;
import quint.engine.internal.program.StepContext;

/** The steps for the two states that any pack's cards can have. */
public final class StateSteps {
  private static final Setting EXHAUSTED_CARD =
      Setting.optional(
          "card",
          Setting.Type.CARDS,
          "Which card or cards. Left out, the latest chosen, or else this one.");

  public static final StepKind EXHAUST =
      new StepKind(
              "exhaust",
              "Turns cards on a board aside, so that they are \"exhausted\". As a cost, they must be ready.",
              List.of(EXHAUSTED_CARD, WrittenStep.WHERE),
              """
      - exhaust: columns where last
      """,
              step -> compileExhaust(step, true))
          .inFormat2();

  public static final StepKind READY =
      new StepKind(
              "ready",
              "Turns exhausted cards back.",
              List.of(EXHAUSTED_CARD, WrittenStep.WHERE),
              """
      - ready: columns
      """,
              step -> compileExhaust(step, false))
          .inFormat2();

  public static final StepKind SILENCE =
      new StepKind(
              "silence",
              "Cards on a board become \"silenced\": their own triggers, bonuses and abilities stop. They also lose their keywords, the changes to their constants, and the effects on them. Their counters stay.",
              List.of(WrittenStep.CARD, WrittenStep.WHERE),
              """
      - silence: columns where last
      """,
              StateSteps::compileSilence)
          .inFormat2();

  private StateSteps() {}

  private static CheckedStep compileExhaust(WrittenStep step, boolean exhausts) {
    boolean named =
        step.get("card").isPresent()
            || step.scope().peek(Vocabulary.IT).isPresent()
            || step.scope().card().isEmpty();
    Term.Many cards =
        named
            ? step.cards()
            : step.narrowed(step.expressions().many(new Node.Scalar("this", false, step.spot())));
    ValueChange change =
        new ValueChange(
            step.scope().symbols().state(CardNumber.EXHAUSTED, step.spot()),
            game -> exhausts ? 1 : 0,
            false);
    CheckedStep checked =
        CheckedStep.of(
            (exhausts ? "exhaust " : "ready ") + cards.noun().all(),
            (next, linker) -> change.link(cards.cards(), step.scope(), next, linker));
    return step.scripts().isInCost()
        ? checked.opening(CheckedStep.Opening.requiring(change.inFull(cards.cards())))
        : checked;
  }

  private static CheckedStep compileSilence(WrittenStep step) {
    Term.Many cards = step.cards();
    Constant silenced = step.scope().symbols().state(SymbolTable.SILENCED, step.spot());
    return CheckedStep.of(
        "silence " + cards.noun().all(),
        (next, linker) ->
            linker.doing(
                game -> {
                  for (int card : cards.cards().toArray(game)) {
                    if (game.table().catalog().isLike(CardRefs.pile(game, card), Zone.BOARD)) {
                      silence(game, card, silenced);
                    }
                  }
                },
                next));
  }

  /** The log tells only of the silence itself. */
  private static void silence(StepContext game, int card, Constant silenced) {
    if (silenced.own(game, card) == 0) {
      game.emitNumber(card, silenced.index(), 1, false);
    }
    boolean told = game.isTold();
    game.setTold(true);
    List<CardNumber> numbers = game.table().catalog().numbers();
    for (int index = 0; index < numbers.size(); index++) {
      CardNumber number = numbers.get(index);
      int printed = number.printedOn(CardRefs.face(game, card));
      int wanted = number.role() == CardNumber.Role.KEYWORD ? 0 : printed;
      if (number.role() != CardNumber.Role.COUNTER
          && game.table().number(card, index, printed) != wanted) {
        game.emitNumber(card, index, wanted, true);
      }
    }
    game.setTold(told);
    CardOperations.endEffectsOn(game, card);
  }
}

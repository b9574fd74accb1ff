package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ArithmeticWords;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.CounterName;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** Changes the values of cards. All the new values are worked out before any is changed. */
public final class ValueChange extends CardAction {
  public static final StepKind CHANGE =
      new StepKind(
          "change-value",
          "Adds to the value of cards on a board, or of a counter. A value stops at the ends of its range.",
          List.of(
              Setting.required("by", Setting.Type.NUMBER, "How much; negative to lower it."),
              WrittenStep.CARD,
              WrittenStep.WHERE),
          """
      - change-value: {card: neighbours, by: -1}
      """,
          step -> compile(step, true));

  public static final StepKind SET =
      new StepKind(
          "set-value",
          "Gives cards a value.",
          List.of(
              Setting.required(
                  "to", Setting.Type.NUMBER, "The value. \"printed-value\" resets each card."),
              WrittenStep.CARD,
              WrittenStep.WHERE),
          """
      - set-value: {card: their.board, to: printed-value}
      """,
          step -> compile(step, false));

  private final Formula number;
  private final boolean adds;

  ValueChange(Formula number, boolean adds, Scope scope) {
    super(TriggerTime.BEFORE_VALUE_CHANGE, scope);
    this.number = number;
    this.adds = adds;
  }

  private static CheckedStep compile(WrittenStep step, boolean adds) {
    Term.Many cards = step.cards();
    boolean counter = step.subject() instanceof Term.One one && one.nature() == Term.Nature.COUNTER;
    Term.Num number = step.expressions().forEachCard().number(step.require(adds ? "by" : "to"));
    String what = cards.noun().definite() == null ? cards.noun().each() : cards.noun().all();
    String value = counter ? what : "the " + step.scope().symbols().valueName() + " of " + what;
    String clause =
        adds ? change(what, value, number, counter) : "set " + value + " to " + number.text();
    ValueChange act = new ValueChange(number.formula(), adds, step.scope());
    return CheckedStep.of(clause, (next, linker) -> act.link(cards.cards(), next, linker));
  }

  static String change(String what, String value, Term.Num by, boolean counter) {
    boolean lowers =
        by.constant() != null ? by.constant() < 0 : ArithmeticWords.isNegated(by.text());
    String amount = lowers ? by.text().replaceFirst("^(-|minus )", "") : by.text();
    CounterName name = counter ? CounterName.toldAs(what).orElse(null) : null;
    if (name != null) {
      String much =
          by.constant() != null
              ? name.amount(Math.abs(by.constant()))
              : by.counted() != null
                  ? name.amount(1) + " for " + by.counted().each()
                  : Term.Num.LETTERS.contains(ChoiceMention.byDefault(amount))
                      ? amount + " " + name.name()
                      : name.name() + " equal to " + amount;
      return name.holderDoes((lowers ? "lose " : "gain ") + much);
    } else if (by.constant() != null && !counter) {
      return "give " + (lowers ? "-" : "+") + amount + " to " + what;
    }
    return (lowers ? "lower " : "raise ") + value + " by " + amount;
  }

  @Override
  void perform(StepContext game, int first, int end) {
    for (int at = first; at < end; at++) {
      game.push(wanted(game, game.cardAt(at)));
    }
    for (int at = first; at < end; at++) {
      CardOperations.setValue(game, game.cardAt(at), game.cell(end + at - first));
    }
  }

  private int wanted(StepContext game, int card) {
    game.setSubject(card);
    return number.of(game) + (adds && card >= 0 ? game.table().value(card) : 0);
  }

  @Override
  boolean affects(StepContext game, int card) {
    return CardOperations.changesValue(game, card, wanted(game, card));
  }

  @Override
  int target(StepContext game, int card) {
    return game.table().pile(card);
  }

  @Override
  int detail(StepContext game, int card) {
    return CardRefs.face(game, card).range().clamp(wanted(game, card)) - game.table().value(card);
  }
}

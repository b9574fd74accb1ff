package quint.effects.internal.steps.acts;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.CounterName;
import quint.engine.CardKind;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * Changes the values of cards, or one of their numbers. All the new values are worked out before
 * any is changed.
 *
 * @param of the cards' number that is changed, or null for their value
 */
public record ValueChange(@Nullable Constant of, Formula number, boolean adds)
    implements CardAction {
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

  @Override
  public TriggerTime before() {
    return TriggerTime.BEFORE_VALUE_CHANGE;
  }

  private static CheckedStep compile(WrittenStep step, boolean adds) {
    Term.Many cards = step.cards();
    boolean counter = step.subject() instanceof Term.One one && one.nature() == Term.Nature.COUNTER;
    Term.Num number = step.expressions().forEachCard().number(step.require(adds ? "by" : "to"));
    String what = cards.noun().eachOrByName();
    String value = counter ? what : "the " + step.scope().symbols().valueName() + " of " + what;
    String clause =
        adds ? change(what, value, number, counter) : "set " + value + " to " + number.text();
    if (!counter) {
      step.scope().symbols().noteCardsChange();
    }
    ValueChange act = new ValueChange(null, number.formula(), adds);
    CheckedStep checked =
        CheckedStep.of(
            clause, (next, linker) -> act.link(cards.cards(), step.scope(), next, linker));
    return step.scripts().isInCost()
        ? checked.opening(CheckedStep.Opening.requiring(act.inFull(cards.cards())))
        : checked;
  }

  static String change(String what, String value, Term.Num by, boolean counter) {
    boolean lowers = by.isNegative();
    String amount = by.unsignedText();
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
  public void perform(StepContext game, int first, int end) {
    for (int at = first; at < end; at++) {
      game.push(wanted(game, game.cardAt(at)));
    }
    for (int at = first; at < end; at++) {
      int card = game.cardAt(at);
      int value = game.cell(end + at - first);
      if (of == null) {
        CardOperations.setValue(game, card, value);
      } else if (changes(game, card, value)) {
        game.emitNumber(card, of.index(), value, false);
      }
    }
  }

  /**
   * For a cost: whether there are cards, and each changes by all that is asked without going below
   * 0.
   */
  Condition inFull(Selection cards) {
    return game -> {
      int outer = game.subject();
      int[] all = cards.toArray(game);
      boolean possible =
          all.length > 0 && Arrays.stream(all).allMatch(card -> isPaidInFull(game, card));
      game.setSubject(outer);
      return possible;
    };
  }

  private boolean isPaidInFull(StepContext game, int card) {
    int wanted = wanted(game, card);
    int by = number.of(game);
    return adds
        ? by >= 0 || (wanted >= 0 && wanted == own(game, card) + by)
        : wanted != own(game, card);
  }

  private int own(StepContext game, int card) {
    return of != null ? of.own(game, card) : card >= 0 ? game.table().value(card) : 0;
  }

  /**
   * The new value, within its range. A value with a bonus can be lowered until the two together are
   * lowest.
   */
  private int wanted(StepContext game, int card) {
    game.setSubject(card);
    int own = own(game, card);
    int wanted = number.of(game) + (adds ? own : 0);
    CardKind.Range range =
        of == null ? CardRefs.face(game, card).range() : of.number().orElseThrow().range();
    boolean goesUnder = wanted < range.min() && of == null && adds && card >= 0;
    return goesUnder
        ? Math.max(wanted, Math.min(range.min(), own - game.value(card) + range.min()))
        : range.clamp(wanted);
  }

  private boolean changes(StepContext game, int card, int value) {
    return of == null
        ? CardOperations.changesValue(game, card, value)
        : card >= 0
            && game.table().catalog().keepsValues(game.table().pile(card))
            && !CardRefs.face(game, card).isMarker()
            && value != own(game, card);
  }

  @Override
  public boolean affects(StepContext game, int card) {
    return changes(game, card, wanted(game, card));
  }

  @Override
  public int what() {
    return of == null ? 0 : of.index() + 1;
  }

  @Override
  public int target(StepContext game, int card) {
    return game.table().pile(card);
  }

  @Override
  public int detail(StepContext game, int card) {
    int wanted = wanted(game, card);
    return (of == null
            ? game.table().catalog().ownValues(CardRefs.face(game, card)).clamp(wanted)
            : wanted)
        - own(game, card);
  }
}

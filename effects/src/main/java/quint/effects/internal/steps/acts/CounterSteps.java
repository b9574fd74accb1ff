package quint.effects.internal.steps.acts;

import java.util.ArrayList;
import java.util.List;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Variables;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.CounterRule;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** The steps that write counters by name, and the one that writes a line in the log. */
public final class CounterSteps {
  private enum Way {
    SET,
    CHANGE,
    PAY
  }

  public static final StepKind SET =
      new StepKind(
              "set",
              "Gives new values to counters, one after another; or to the counters, constants and keywords of cards on a board.",
              List.of(
                  Setting.required(
                      "counters",
                      Setting.Type.BINDINGS,
                      "Each counter, such as my.bid, any.tricks or it.frozen, with its value.")),
              """
          - set: {trump: (top of deck).suit, any.points: 0}
          """,
              step -> compile(step, Way.SET))
          .inFormat2();

  public static final StepKind CHANGE =
      new StepKind(
              "change",
              "Adds to counters that hold numbers, or to a number of some cards on a board, such as it.wounds or my.board.attack. Before a verb, it can also add to event.amount.",
              List.of(
                  Setting.required(
                      "counters",
                      Setting.Type.BINDINGS,
                      "Each counter, with how much; negative to lower it.")),
              """
          - change: {my.points: 2, left.points: -1}
          """,
              step -> compile(step, Way.CHANGE))
          .inFormat2();

  public static final StepKind PAY =
      new StepKind(
              "pay",
              "Takes from counters. Unless each has that much, it skips the rest of its list, and keeps an action, an option or an ability that opens with it from being offered.",
              List.of(
                  Setting.required(
                      "counters", Setting.Type.BINDINGS, "Each counter, with how much.")),
              """
      - may:
          - pay: {my.points: 2}
          - draw
      """,
              step -> compile(step, Way.PAY))
          .inFormat2();

  public static final StepKind SAY =
      new StepKind(
              "say",
              "Writes a line in every player's log. Expressions in braces are filled in, hidden cards included.",
              List.of(
                  Setting.required(
                      "text", Setting.Type.TEXT, "The line, in quotes if it starts with a brace.")),
              """
          - say: "{me} holds {count(my.hand)} cards"
          """,
              CounterSteps::compileSay)
          .inFormat2();

  private CounterSteps() {}

  private static CheckedStep compile(WrittenStep step, Way way) {
    List<String> clauses = new ArrayList<>();
    List<CheckedStep.Link> links = new ArrayList<>();
    Condition payable = Condition.ALWAYS;
    for (Node.Entry entry : step.require("counters").entries()) {
      Variables.Variable variable = new Variables(step.expressions()).named(entry.key());
      if (variable instanceof Variables.Argument argument) {
        CheckedStep change = compileArgument(step, argument, entry, way);
        clauses.add(change.clause());
        links.add(change.link());
        continue;
      }
      Variables.OfCards ofCards = variable instanceof Variables.OfCards some ? some : null;
      Term.Many cards = ofCards != null ? ofCards.cards() : ((Variables.Counters) variable).cards();
      CounterRule rule =
          ofCards != null ? ofCards.number().rule() : ((Variables.Counters) variable).rule();
      if (way != Way.SET && rule.type() != CounterRule.Type.NUMBER) {
        throw entry.key().error("this counter holds no number to add to. Use \"set\".");
      }
      Term.Num value =
          new Variables(
                  ofCards == null || cards.cards() instanceof OneCard
                      ? step.expressions()
                      : step.expressions().forEachCard())
              .valueFor(rule, entry.value());
      Formula amount = value.formula();
      if (ofCards != null) {
        step.scope().symbols().noteChange(ofCards.constant(), !value.text().equals("no"));
      }
      ValueChange change =
          new ValueChange(
              ofCards == null ? null : ofCards.constant(),
              way == Way.PAY ? game -> -Math.max(0, amount.of(game)) : amount,
              way != Way.SET);
      if (rule.shown() || (step.scope().card().isPresent() && ofCards == null)) {
        clauses.add(clause(variable, value, way));
      }
      links.add((next, linker) -> change.link(cards.cards(), step.scope(), next, linker));
      payable = payable.and(change.inFull(cards.cards()));
    }
    CheckedStep.Link all = CheckedStep.Link.inOrder(links);
    Condition enough = payable;
    CheckedStep checked =
        CheckedStep.of(
            CardNumberWords.together(clauses),
            way != Way.PAY
                ? all
                : (next, linker) ->
                    linker.branch(enough, all.before(next, linker), linker.endOfList()));
    return way == Way.PAY || step.scripts().isInCost()
        ? checked.opening(CheckedStep.Opening.requiring(enough))
        : checked;
  }

  private static String clause(Variables.Variable variable, Term.Num value, Way way) {
    if (variable instanceof Variables.OfCards ofCards) {
      return way == Way.SET
          ? CardNumberWords.set(ofCards, value)
          : CardNumberWords.change(ofCards, value, way == Way.PAY);
    }
    Variables.Counters counters = (Variables.Counters) variable;
    String name = counters.cards().noun().all();
    return switch (way) {
      case SET -> "set " + name + " to " + value.text();
      case CHANGE -> ValueChange.change(name, name, value, counters.isOne());
      case PAY ->
          ValueChange.change(name, name, value, counters.isOne())
              .replaceFirst("\\bgain\\b", "pay")
              .replaceFirst("^raise ", "lower ");
    };
  }

  private static CheckedStep compileArgument(
      WrittenStep step, Variables.Argument argument, Node.Entry entry, Way way) {
    if (way == Way.PAY || (way == Way.CHANGE && argument.isCard())) {
      throw entry
          .key()
          .error(
              "this argument can't be "
                  + (way == Way.PAY ? "paid" : "added to")
                  + ". Use \"set\".");
    }
    String name = "the " + English.spaced(argument.name());
    Term.One card = argument.isCard() ? step.expressions().one(entry.value()) : null;
    Term.Num number =
        card == null
            ? step.expressions().number(entry.value())
            : Term.Num.of(game -> StepContext.cellOf(card.card().card(game)), card.text());
    String clause =
        card != null
            ? "make " + card.text() + " " + name + " instead"
            : way == Way.SET
                ? "make " + name + " " + number.text()
                : ValueChange.change(name, name, number, true);
    return CheckedStep.of(
        clause,
        (next, linker) ->
            linker.doing(
                game -> {
                  if (argument.cell(game) != 0) {
                    int value = number.formula().of(game);
                    game.setCell(
                        argument.cell(game),
                        way == Way.SET
                            ? value
                            : Formula.bounded((long) value + argument.number(game)));
                  }
                },
                next));
  }

  private static CheckedStep compileSay(WrittenStep step) {
    step.scope().symbols().plan().noteNotBasic();
    Template line = Template.read(step.require("text"), step.expressions());
    return CheckedStep.of(
        "", (next, linker) -> linker.doing(game -> CardOperations.say(game, line), next));
  }
}

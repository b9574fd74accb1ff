package quint.effects.internal.steps.acts;

import java.util.ArrayList;
import java.util.List;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.CounterRule;

/** The steps that write counters by name, and the one that writes a line in the log. */
public final class CounterSteps {
  public static final StepKind SET =
      new StepKind(
              "set",
              "Gives counters new values, one after another.",
              List.of(
                  Setting.required(
                      "counters",
                      Setting.Type.BINDINGS,
                      "Each counter, such as my.bid or any.tricks, with its value.")),
              """
          - set: {trump: (top of deck).suit, any.points: 0}
          """,
              step -> compile(step, false))
          .inFormat2();

  public static final StepKind CHANGE =
      new StepKind(
              "change",
              "Adds to counters that hold numbers.",
              List.of(
                  Setting.required(
                      "counters",
                      Setting.Type.BINDINGS,
                      "Each counter, with how much; negative to lower it.")),
              """
          - change: {my.points: 2, left.points: -1}
          """,
              step -> compile(step, true))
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

  private static CheckedStep compile(WrittenStep step, boolean adds) {
    List<String> clauses = new ArrayList<>();
    List<CheckedStep.Link> links = new ArrayList<>();
    for (Node.Entry entry : step.require("counters").entries()) {
      Expressions.Counters counters = step.expressions().counters(entry.key());
      if (adds && counters.rule().type() != CounterRule.Type.NUMBER) {
        throw entry.key().error("this counter holds no number to add to. Use \"set\".");
      }
      Term.Num value = step.expressions().valueFor(counters.rule(), entry.value());
      String name = counters.cards().noun().all();
      if (counters.rule().shown()) {
        clauses.add(
            adds
                ? ValueChange.change(name, name, value, counters.isOne())
                : "set " + name + " to " + value.text());
      }
      ValueChange change = new ValueChange(value.formula(), adds, step.scope());
      links.add((next, linker) -> change.link(counters.cards().cards(), next, linker));
    }
    return CheckedStep.of(String.join(", and ", clauses), CheckedStep.Link.inOrder(links));
  }

  private static CheckedStep compileSay(WrittenStep step) {
    step.scope().symbols().plan().noteNotBasic();
    Template line = Template.read(step.require("text"), step.expressions());
    return CheckedStep.of(
        "", (next, linker) -> linker.doing(game -> CardOperations.say(game, line), next));
  }
}

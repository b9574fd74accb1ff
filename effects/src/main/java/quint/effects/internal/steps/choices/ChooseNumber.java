package quint.effects.internal.steps.choices;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.engine.Answer;
import quint.engine.internal.Formula;
import quint.engine.internal.Question;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** Chooses a whole number. */
public final class ChooseNumber extends Question {
  public static final StepKind KIND =
      new StepKind(
          "choose-number",
          "A player chooses a number, which later steps know as \"number\". At most 1,000 are offered.",
          List.of(
              Setting.required("to", Setting.Type.NUMBER, "The highest."),
              Setting.optional("from", Setting.Type.NUMBER, "The lowest. Left out, 1."),
              Asking.BY,
              WrittenStep.AS,
              Asking.ASK),
          """
      - choose-number: {from: 1, to: 9}
      - set-value: {card: this, to: number}
      """,
          ChooseNumber::compile);

  private static final int MOST_OFFERED = 1_000;

  private record Plan(Formula from, Formula to, Asking asking, int local, int bit) {}

  private final Plan plan;
  private final String question;
  private final Step next;

  private ChooseNumber(Plan plan, String question, Step next) {
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  private static CheckedStep compile(WrittenStep step) {
    Term.Num from = step.number("from").orElse(Term.Num.of(1));
    Term.Num to = step.expressions().number(step.require("to"));
    Plan plan =
        new Plan(
            from.formula(),
            to.formula(),
            Asking.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    String order = "choose a number from " + from.text() + " to " + to.text();
    Optional<String> named = step.name().map(name -> English.named(name, "number"));
    step.bind(
        Term.Num.of(run -> run.local(plan.local()), named.orElse(Term.Num.CHOSEN)),
        plan.bit(),
        "number");
    return CheckedStep.of(
            plan.asking().clause(order + named.map(name -> " (" + name + ")").orElse("")),
            (next, linker) ->
                linker.add(new ChooseNumber(plan, plan.asking().question(order), next)))
        .opening(
            (rest, restReads) ->
                run -> {
                  run.found(plan.bit(), true);
                  int lowest = plan.from().of(run);
                  return IntStream.rangeClosed(lowest, highest(plan, run, lowest))
                      .anyMatch(
                          number -> {
                            run.spendStep();
                            run.setLocal(plan.local(), number);
                            return rest.holds(run);
                          });
                });
  }

  private static int highest(Plan plan, Run run, int lowest) {
    return Math.min(plan.to().of(run), lowest + MOST_OFFERED - 1);
  }

  @Override
  public @Nullable Step run(Run run) {
    int lowest = plan.from().of(run);
    int highest = highest(plan, run, lowest);
    int first = run.top();
    for (int number = lowest; number <= highest; number++) {
      run.push(number);
    }
    return run.ask(this, first, plan.asking().chooser(run));
  }

  @Override
  protected Step take(Run run, int number) {
    run.setLocal(plan.local(), number);
    run.found(plan.bit(), true);
    return next;
  }

  @Override
  protected Step pass(Run run) {
    run.found(plan.bit(), false);
    return next;
  }

  @Override
  protected Answer answer(Run run, int number) {
    return new Answer.Amount(number);
  }

  @Override
  protected String question(Run run) {
    return question;
  }
}

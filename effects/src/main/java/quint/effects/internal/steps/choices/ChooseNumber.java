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
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Chooses a whole number. */
public final class ChooseNumber extends ChoiceStep {
  public static final StepKind KIND =
      new StepKind(
          "choose-number",
          "A player chooses a number, which later steps know as \"number\". At most 1,000 are offered.",
          List.of(
              Setting.required("to", Setting.Type.NUMBER, "The highest."),
              Setting.optional("from", Setting.Type.NUMBER, "The lowest. Left out, 1."),
              ChoicePrompt.BY,
              WrittenStep.AS,
              ChoicePrompt.ASK),
          """
      - choose-number: {from: 1, to: 9}
      - set-value: {card: this, to: number}
      """,
          ChooseNumber::compile);

  private static final int MOST_OFFERED = 1_000;

  private record Plan(Formula from, Formula to, ChoicePrompt prompt, int local, int bit) {}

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
            ChoicePrompt.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    String order = "choose a number from " + from.text() + " to " + to.text();
    Optional<String> named = step.name().map(name -> English.named(name, "number"));
    step.bind(
        Term.Num.of(game -> game.local(plan.local()), named.orElse(Term.Num.CHOSEN)),
        plan.bit(),
        "number");
    return CheckedStep.of(
            plan.prompt().clause(order + named.map(name -> " (" + name + ")").orElse("")),
            (next, linker) ->
                linker.add(new ChooseNumber(plan, plan.prompt().question(order), next)))
        .opening(
            (rest, restReads) ->
                game -> {
                  game.setFound(plan.bit(), true);
                  int lowest = plan.from().of(game);
                  return IntStream.rangeClosed(lowest, highest(plan, game, lowest))
                      .anyMatch(
                          number -> {
                            game.spendStep();
                            game.setLocal(plan.local(), number);
                            return rest.holds(game);
                          });
                });
  }

  private static int highest(Plan plan, StepContext game, int lowest) {
    return Math.min(plan.to().of(game), lowest + MOST_OFFERED - 1);
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int lowest = plan.from().of(game);
    int highest = highest(plan, game, lowest);
    int first = game.top();
    for (int number = lowest; number <= highest; number++) {
      game.push(number);
    }
    return game.ask(this, first, plan.prompt().chooser(game));
  }

  @Override
  public Step take(StepContext game, int number) {
    game.setLocal(plan.local(), number);
    game.setFound(plan.bit(), true);
    return next;
  }

  @Override
  public Step pass(StepContext game) {
    game.setFound(plan.bit(), false);
    return next;
  }

  @Override
  public Answer answer(StepContext game, int number) {
    return new Answer.Amount(number);
  }

  @Override
  public String question(StepContext game) {
    return question;
  }
}

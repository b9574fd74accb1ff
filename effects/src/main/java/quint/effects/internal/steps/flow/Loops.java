package quint.effects.internal.steps.flow;

import java.util.List;
import java.util.function.Consumer;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChoicePrompt;
import quint.effects.internal.steps.choices.ChooseOption;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** The steps that run other steps again and again. */
public final class Loops {
  public static final StepKind REPEAT =
      new StepKind(
          "repeat",
          "Runs steps a number of times, or as often as I like.",
          List.of(
              Setting.required(
                      "times",
                      Setting.Type.NUMBER,
                      "How often, or \"any\" to ask before each time.")
                  .withWords(List.of("any")),
              WrittenStep.DO,
              ChoicePrompt.ASK),
          """
      - repeat: 2
        do:
          - choose-card: {from: any.board}
          - change-value: {by: 1}
      """,
          Loops::compileRepeat);

  public static final StepKind WHILE =
      new StepKind(
          "while",
          "Runs steps for as long as a condition holds.",
          List.of(
              Setting.required(
                  "condition", Setting.Type.CONDITION, "What is tested before each time."),
              WrittenStep.DO),
          """
      - while: exists(my.deck) and (top of my.deck).value < 5
        do:
          - discard: top of my.deck
      """,
          Loops::compileWhile);

  private Loops() {}

  /** Where a loop comes back to. It drops the lists that the last round made. */
  private static final class Head extends Step {
    private final int height;
    private final Condition again;
    private final Step next;
    private Step body = this;

    Head(int height, Condition again, Step next) {
      this.height = height;
      this.again = again;
      this.next = next;
    }

    @Override
    public Step run(StepContext game) {
      game.dropTo(game.local(height));
      return again.holds(game) ? body : next;
    }
  }

  static Step loop(
      Consumer<StepContext> start,
      Condition again,
      CheckedStep.Link body,
      Scope scope,
      Step next,
      Linker linker) {
    int height = scope.newLocal();
    Head head = linker.add(new Head(height, again, next));
    head.body = body.before(head, linker);
    return linker.doing(
        game -> {
          start.accept(game);
          game.setLocal(height, game.top());
        },
        head);
  }

  private static CheckedStep compileRepeat(WrittenStep step) {
    Scope scope = step.scope();
    if (step.require("times").name().equals("any")) {
      CheckedStep.Link check = step.scripts().afterAnAction(scope);
      Block body = step.scripts().block(step.require("do"), scope.nested());
      ChoicePrompt prompt = ChoicePrompt.of(step);
      return CheckedStep.compound(
          "any number of times, " + body.offer(),
          (next, linker) ->
              loop(
                  game -> {},
                  body.possible(),
                  (head, same) ->
                      ChooseOption.yesOrNo(
                          prompt,
                          body.order() + "?",
                          body.before(check.before(head, linker), linker),
                          next,
                          linker),
                  scope,
                  next,
                  linker));
    }
    Term.Num times = step.expressions().number(step.require("times"));
    Block body = step.scripts().block(step.require("do"), scope.nested());
    int left = scope.newLocal();
    CheckedStep.Link round = round(step, body);
    String often =
        times.counted() != null
            ? "for " + times.counted().each()
            : times.is(2) ? "twice" : times.quantity() + " times" + times.meaning();
    return CheckedStep.compound(
        (body.isCompound() && times.constant() != null ? "do this " + often + ": " : often + ", ")
            + body.clause(),
        (next, linker) ->
            loop(
                game -> game.setLocal(left, times.formula().of(game)),
                game -> {
                  game.setLocal(left, game.local(left) - 1);
                  return game.local(left) >= 0;
                },
                round,
                scope,
                next,
                linker));
  }

  private static CheckedStep.Link round(WrittenStep step, Block body) {
    return CheckedStep.Link.inOrder(List.of(body, step.scripts().afterAnAction(step.scope())));
  }

  private static CheckedStep compileWhile(WrittenStep step) {
    Term.Truth truth = step.expressions().truth(step.require("condition"));
    Block body = step.scripts().block(step.require("do"), step.scope().nested());
    CheckedStep.Link round = round(step, body);
    return CheckedStep.compound(
        "while " + truth.words().sentence() + ", " + body.clause(),
        (next, linker) -> loop(game -> {}, truth.condition(), round, step.scope(), next, linker));
  }
}

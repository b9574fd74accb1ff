package quint.effects.internal.steps.choices;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.SecretChoices;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Chooses one of several lists of steps. "May" is the choice between a list and nothing. */
public final class ChooseOption extends ChoiceStep {
  public static final StepKind KIND =
      new StepKind(
          "choose-option",
          "A player chooses one option. An option is not offered when one of its opening choices has nothing to choose.",
          List.of(
              Setting.required(
                  "options", Setting.Type.OPTIONS, "Each option's label, with its steps."),
              ChoicePrompt.BY,
              ChoicePrompt.ASK),
          """
      - choose-option:
          Draw:
            - draw: 1
          Grow:
            - change-value: {card: this, by: 2}
      """,
          ChooseOption::compileOptions);

  public static final StepKind MAY =
      new StepKind(
          "may",
          "A player says yes or no to some steps. Nothing is asked when one of their opening choices has nothing to choose.",
          List.of(
              WrittenStep.DO,
              Setting.optional(
                  "else",
                  Setting.Type.STEPS,
                  "The steps for no, which also run when yes is impossible."),
              ChoicePrompt.BY,
              ChoicePrompt.ASK),
          """
      - may:
          - choose-card: {from: my.hand}
          - discard
          - draw: 2
      """,
          ChooseOption::compileMay);

  private record Option(Answer.Option label, Condition possible, CheckedStep.Link steps) {}

  private final Answer.Option[] labels;
  private final Condition[] possible;
  private final Step[] entries;
  private final ChoicePrompt prompt;
  private final Template question;
  private final Step next;

  private ChooseOption(
      List<Option> options, ChoicePrompt prompt, String question, Step next, Linker linker) {
    this.labels = options.stream().map(Option::label).toArray(Answer.Option[]::new);
    this.possible = options.stream().map(Option::possible).toArray(Condition[]::new);
    this.entries =
        options.stream().map(option -> option.steps().before(next, linker)).toArray(Step[]::new);
    this.prompt = prompt;
    this.question = prompt.question(question);
    this.next = next;
  }

  private static CheckedStep compileOptions(WrittenStep step) {
    List<Option> options = new ArrayList<>();
    List<String> clauses = new ArrayList<>();
    for (Node.Entry entry : options(step)) {
      Block block = step.scripts().block(entry.value(), step.nested());
      options.add(new Option(new Answer.Option(entry.key().typed()), block.possible(), block));
      clauses.add(block.clause());
    }

    ChoicePrompt prompt = ChoicePrompt.of(step);
    String clause =
        prompt.isMine()
            ? Clauses.eitherOf(clauses)
            : prompt.clause("choose one") + ": " + String.join("; or ", clauses);
    return CheckedStep.compound(clause, asking(step, options, prompt, "choose one"))
        .opening(
            (rest, restReads) ->
                game -> options.stream().anyMatch(option -> option.possible().holds(game)));
  }

  static List<Node.Entry> options(WrittenStep step) {
    List<Node.Entry> entries = step.require("options").entries();
    if (entries.isEmpty()) {
      throw step.spot()
          .error("there are no options here. Write each as a label, a colon and its steps.");
    }
    return entries;
  }

  /**
   * Asks for one of some options. If that is a secret, its steps wait until everybody has chosen.
   */
  private static CheckedStep.Link asking(
      WrittenStep step, List<Option> options, ChoicePrompt prompt, String question) {
    SecretChoices secret = step.scripts().secretChoices().orElse(null);
    if (secret == null) {
      return (next, linker) ->
          linker.add(new ChooseOption(options, prompt, question, next, linker));
    }
    int local = step.scope().newLocal();
    int bit = step.scope().newChoice(step.spot());
    List<Option> noted =
        IntStream.range(0, options.size())
            .mapToObj(
                at ->
                    new Option(
                        options.get(at).label(),
                        options.get(at).possible(),
                        (next, linker) ->
                            linker.doing(
                                game -> {
                                  game.setLocal(local, at);
                                  game.setFound(bit, true);
                                },
                                next)))
            .toList();
    secret.announce(bit, game -> '"' + options.get(game.local(local)).label().label() + '"');
    secret.afterwards(
        (next, linker) -> {
          List<Step> entries =
              options.stream().map(option -> option.steps().before(next, linker)).toList();
          return linker.deciding(
              game -> game.isMissing(bit) ? next : entries.get(game.local(local)));
        });
    return (next, linker) ->
        linker.doing(
            game -> game.setFound(bit, false),
            linker.add(new ChooseOption(noted, prompt, question, next, linker)));
  }

  private static CheckedStep compileMay(WrittenStep step) {
    Block yes = step.scripts().block(step.require("do"), step.nested());
    Block no = step.block("else");
    ChoicePrompt prompt = ChoicePrompt.of(step);
    String clause = prompt.isMine() ? yes.offer() : yes.offerTo(prompt.who().name());
    if (step.scripts().secretChoices().isPresent()) {
      return CheckedStep.compound(
          clause,
          asking(
              step,
              List.of(
                  new Option(Answer.Option.YES, yes.possible(), yes),
                  new Option(Answer.Option.NO, Condition.ALWAYS, no)),
              prompt,
              yes.order() + "?"));
    }
    return CheckedStep.compound(
        clause + (no.clauses().isEmpty() ? "" : "; if not, " + no.clause()),
        (next, linker) -> {
          Step declined = no.before(next, linker);
          return linker.branch(
              yes.possible(),
              yesOrNo(prompt, yes.order() + "?", yes.before(next, linker), declined, linker),
              declined);
        });
  }

  /** Asks whether to go one way or the other. */
  public static Step yesOrNo(
      ChoicePrompt prompt, String question, Step yes, Step no, Linker linker) {
    List<Option> options =
        List.of(
            new Option(Answer.Option.YES, Condition.ALWAYS, (after, same) -> yes),
            new Option(Answer.Option.NO, Condition.ALWAYS, (after, same) -> no));
    return linker.add(new ChooseOption(options, prompt, question, no, linker));
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.top();
    for (int option = 0; option < possible.length; option++) {
      if (possible[option].holds(game)) {
        game.push(option);
      }
    }
    return game.ask(this, first, prompt.chooser(game));
  }

  @Override
  public Step take(StepContext game, int option) {
    return entries[option];
  }

  @Override
  public Step pass(StepContext game) {
    return next;
  }

  @Override
  public Answer answer(StepContext game, int option) {
    return labels[option];
  }

  @Override
  public String question(StepContext game) {
    return question.text(game);
  }
}

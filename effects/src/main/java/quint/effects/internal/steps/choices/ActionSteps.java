package quint.effects.internal.steps.choices;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.TurnOptions;

/** The steps that offer cards, abilities and options in one prompt. */
public final class ActionSteps {
  public static final StepKind CHOOSE =
      new StepKind(
              "choose-action",
              "As choose-option, but an option that opens with a choose-card, after any require, offers its cards instead of its label. If a card fits several options, their labels are asked next.",
              List.of(
                  Setting.required(
                      "options", Setting.Type.OPTIONS, "Each option's label, with its steps."),
                  ChoicePrompt.BY,
                  ChoicePrompt.ASK),
              """
          - choose-action:
              Play:
                - choose-card: {from: my.hand, where: suit == trump}
                - play-card: {to: discard}
              Draw:
                - require: exists(deck)
                - draw
          """,
              step -> compile(step, false))
          .inFormat2();

  public static final StepKind AGAIN =
      new StepKind(
              "choose-again",
              "Goes back to the choose-action that this step is in.",
              List.of(),
              """
          - choose-action:
              Draw: [require: exists(deck) and count(my.hand) < 7, draw, choose-again]
              Stop: []
          """,
              ActionSteps::compileAgain)
          .inFormat2();

  public static final StepKind TAKE =
      new StepKind(
              "take-actions",
              "A free-order turn: offers actions as choose-action does, again and again, until I end it. An action that I can't finish paying for or aiming is not offered.",
              List.of(
                  Setting.required(
                      "options",
                      Setting.Type.ACTIONS,
                      "Each action's label with its steps; or a list, in which a sequence or use-an-ability is its own label."),
                  Setting.optional(
                      "done", Setting.Type.TEXT, "The label that ends it. Left out, End turn."),
                  ChoicePrompt.ASK),
              """
      - take-actions:
          Discard:
            - choose-card: my.hand
            - discard
          Buy a card: [pay: {my.points: 2}, draw]
        done: Enough
      """,
              step -> compile(step, true))
          .inFormat2();

  public static final StepKind USE =
      new StepKind(
              "use-an-ability",
              "I use an ability of one of my cards, of a shared card, or of the pack's rules. Only those that can be paid for are offered.",
              List.of(),
              """
      - may: [use-an-ability]
      """,
              ActionSteps::compileUse)
          .inFormat2();

  private ActionSteps() {}

  private static CheckedStep compile(WrittenStep step, boolean repeats) {
    List<ChooseAction.Action> actions = new ArrayList<>();
    List<String> clauses = new ArrayList<>();
    for (Node.Entry entry : repeats ? labelled(step) : ChooseOption.options(step)) {
      Supplier<Block> reader = () -> step.scripts().block(entry.value(), step.scope().nested());
      Block block = repeats ? step.scripts().aiming(reader) : step.scripts().inAction(reader);
      actions.add(ChooseAction.Action.of(entry.key().typed(), block));
      clauses.add(block.clause());
    }
    ChoicePrompt prompt = ChoicePrompt.of(step);
    CheckedStep.Link between = step.scripts().afterAnAction(step.scope());
    if (repeats) {
      ChooseAction.Plan plan =
          new ChooseAction.Plan(
              actions,
              List.of(
                  new ChooseAction.Ending(
                      step.get("done").map(Node::text).orElse(TurnOptions.END_TURN.label()),
                      CheckedStep.Link.NOTHING)),
              prompt,
              step.scope());
      return CheckedStep.compound(
          "do any of these, in any order and as often as "
              + English.ME
              + " can: "
              + String.join("; or ", clauses),
          (next, linker) ->
              plan.link(prompt.question("choose an action"), between, true, next, linker));
    }
    ChooseAction.Plan plan = new ChooseAction.Plan(actions, List.of(), prompt, step.scope());
    Template question =
        prompt.question(
            actions.stream().allMatch(action -> action.offer() == null)
                ? "choose one"
                : actions.stream().allMatch(action -> action.offer() != null)
                    ? "choose a card"
                    : "choose a card or an option");
    return CheckedStep.compound(
            prompt.clause("choose one") + ": " + String.join("; or ", clauses),
            (next, linker) -> plan.link(question, between, false, next, linker))
        .opening((rest, restReads) -> plan::offersAny);
  }

  /** The actions, where a step that stands alone in a list gets its name as its label. */
  private static List<Node.Entry> labelled(WrittenStep step) {
    List<Node.Entry> entries = new ArrayList<>();
    for (Node item : step.require("options").items()) {
      entries.addAll(
          item instanceof Node.Scalar
              ? List.of(
                  new Node.Entry(
                      new Node.Scalar(
                          English.capital(English.spaced(item.name())), false, item.spot()),
                      item))
              : item.entries());
    }
    Set<String> labels =
        new HashSet<>(
            Set.of(step.get("done").map(Node::text).orElse(TurnOptions.END_TURN.label())));
    for (Node.Entry entry : entries) {
      if (!labels.add(entry.key().typed())) {
        throw entry
            .key()
            .error("this step already has an answer called " + Names.quote(entry.key().typed()));
      }
    }
    return entries;
  }

  private static CheckedStep compileUse(WrittenStep step) {
    ChooseAction.Action action = ChooseAction.Action.abilities(false, step.scope(), step.spot());
    ChooseAction.Plan plan =
        new ChooseAction.Plan(List.of(action), List.of(), ChoicePrompt.USUAL, step.scope());
    return CheckedStep.of(
            "use an ability",
            (next, linker) ->
                plan.link(
                    game -> "Choose an ability to use",
                    CheckedStep.Link.NOTHING,
                    false,
                    next,
                    linker))
        .opening((rest, restReads) -> plan::offersAny)
        .offering(Objects.requireNonNull(action.offer()));
  }

  private static CheckedStep compileAgain(WrittenStep step) {
    if (!step.scripts().isInAction()) {
      throw step.spot()
          .error(
              "there is nothing to go back to: \"choose-again\" works only inside a \"choose-action\"");
    }
    return CheckedStep.of(
        "choose again",
        (next, linker) -> {
          Step action = linker.action();
          return linker.deciding(game -> action);
        });
  }
}

package quint.effects.internal.steps.choices;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Selections;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** One prompt with cards and options side by side. */
public final class ChooseAction extends ChoiceStep {
  public static final StepKind KIND =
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
              ChooseAction::compile)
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
              ChooseAction::compileAgain)
          .inFormat2();

  /** An option. With an offer, its steps are those after the choice of a card. */
  private record Action(
      Answer.Option label,
      Condition possible,
      CheckedStep.@Nullable CardOffer offer,
      Condition afterCard,
      CheckedStep.Link steps) {}

  private final List<Action> actions;
  private final Step[] entries;
  private final ChoicePrompt prompt;
  private final Template question;
  private final int height;
  private final int picked;
  private final Step next;
  private final ChoiceStep which = new Which();

  private ChooseAction(
      List<Action> actions, ChoicePrompt prompt, int height, int picked, Step next) {
    this.actions = actions;
    this.entries = new Step[actions.size()];
    this.prompt = prompt;
    this.question =
        prompt.question(
            actions.stream().allMatch(action -> action.offer() == null)
                ? "choose one"
                : actions.stream().allMatch(action -> action.offer() != null)
                    ? "choose a card"
                    : "choose a card or an option");
    this.height = height;
    this.picked = picked;
    this.next = next;
  }

  private static CheckedStep compile(WrittenStep step) {
    List<Action> actions = new ArrayList<>();
    List<String> clauses = new ArrayList<>();
    for (Node.Entry entry : ChooseOption.options(step)) {
      Block block =
          step.scripts().inAction(() -> step.scripts().block(entry.value(), step.scope().nested()));
      Answer.Option label = new Answer.Option(entry.key().typed());
      actions.add(
          block
              .openingCard()
              .map(
                  split ->
                      new Action(
                          label,
                          split.required(),
                          split.offer(),
                          split.restPossible(),
                          split.rest()))
              .orElseGet(() -> new Action(label, block.possible(), null, Condition.ALWAYS, block)));
      clauses.add(block.clause());
    }
    ChoicePrompt prompt = ChoicePrompt.of(step);
    int height = step.scope().newLocal();
    int picked = step.scope().newLocal();
    return CheckedStep.compound(
            prompt.clause("choose one") + ": " + String.join("; or ", clauses),
            (next, linker) -> {
              ChooseAction choice =
                  linker.add(new ChooseAction(actions, prompt, height, picked, next));
              linker.add(choice.which);
              Step outer = linker.setAction(choice);
              Arrays.setAll(choice.entries, at -> actions.get(at).steps().before(next, linker));
              linker.setAction(outer);
              return linker.doing(
                  game -> {
                    game.push(game.me());
                    game.setLocal(height, game.top());
                  },
                  choice);
            })
        .opening(
            (rest, restReads) ->
                game ->
                    actions.stream()
                        .anyMatch(
                            action ->
                                action.offer() == null
                                    ? action.possible().holds(game)
                                    : cards(game, action).length > 0));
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

  /** The cards that an action offers now. */
  private static int[] cards(StepContext game, Action action) {
    CheckedStep.CardOffer offer = action.offer();
    if (offer == null || !action.possible().holds(game)) {
      return new int[0];
    }
    game.setFound(offer.bit(), true);
    return Arrays.stream(offer.cards().toArray(game))
        .filter(
            card -> {
              game.setLocalCard(offer.local(), card);
              return action.afterCard().holds(game);
            })
        .toArray();
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.local(height);
    game.dropTo(first);
    game.actAs(game.cell(first - 1), game.self());
    int chooser = prompt.chooser(game);
    for (Action action : actions) {
      int own = game.top();
      for (int card : cards(game, action)) {
        if (!Selections.holds(game, first, own, card)) {
          game.pushCard(card);
        }
      }
      if (action.offer() != null && !action.offer().unseen()) {
        Candidates.show(game, own, chooser);
      }
    }
    for (int at = 0; at < actions.size(); at++) {
      if (actions.get(at).offer() == null && actions.get(at).possible().holds(game)) {
        game.push(at);
      }
    }
    return game.ask(this, first, chooser);
  }

  private boolean isOption(int cell) {
    return cell < actions.size();
  }

  @Override
  public Step take(StepContext game, int cell) {
    if (isOption(cell)) {
      return entries[cell];
    }
    game.setLocal(picked, cell);
    return which;
  }

  @Override
  public Step pass(StepContext game) {
    return next;
  }

  @Override
  public Answer answer(StepContext game, int cell) {
    return isOption(cell)
        ? actions.get(cell).label()
        : Candidates.answer(game, StepContext.cardOf(cell), true);
  }

  @Override
  public int card(StepContext game, int cell) {
    return isOption(cell) ? ReadOnlyTable.NONE : StepContext.cardOf(cell);
  }

  @Override
  public boolean isBlind() {
    return actions.stream().anyMatch(action -> action.offer() != null && action.offer().unseen());
  }

  @Override
  public String question(StepContext game) {
    return question.text(game);
  }

  /** Finds the action that the picked card is for, and asks if it fits several. */
  private final class Which extends ChoiceStep {
    @Override
    public @Nullable Step run(StepContext game) {
      int card = game.localCard(picked);
      int[] offering =
          IntStream.range(0, actions.size())
              .filter(at -> actions.get(at).offer() != null)
              .toArray();
      int[] fitting =
          offering.length == 1
              ? offering
              : Arrays.stream(offering)
                  .filter(
                      at ->
                          Arrays.stream(cards(game, actions.get(at)))
                              .anyMatch(each -> each == card))
                  .toArray();
      if (fitting.length == 1) {
        return take(game, fitting[0]);
      }
      int first = game.top();
      Arrays.stream(fitting).forEach(game::push);
      return game.ask(this, first, prompt.chooser(game));
    }

    @Override
    public Step take(StepContext game, int action) {
      CheckedStep.CardOffer offer = Objects.requireNonNull(actions.get(action).offer());
      game.setLocal(offer.local(), game.local(picked));
      game.setFound(offer.bit(), true);
      return entries[action];
    }

    @Override
    public Step pass(StepContext game) {
      return next;
    }

    @Override
    public Answer answer(StepContext game, int action) {
      return actions.get(action).label();
    }

    @Override
    public String question(StepContext game) {
      return "Choose what to do with this card";
    }

    @Override
    public List<Place> picked(StepContext game) {
      int card = game.localCard(picked);
      return CardRefs.isInGame(game, card) ? List.of(game.table().place(card)) : List.of();
    }
  }
}

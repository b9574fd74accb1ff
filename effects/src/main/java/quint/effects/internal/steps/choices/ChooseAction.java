package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selections;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.internal.program.Activated;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/**
 * One prompt with cards, abilities and options side by side. A cell is a card, or else counts
 * through the actions, the endings, and the abilities of the rules or of the card that was picked.
 */
final class ChooseAction extends ChoiceStep {
  private static final int FIRST_CARD_CELL = StepContext.CARD_MARK / 2;

  /** An option. With an offer, its steps are those after the choice of a card. */
  record Action(
      Answer.Option label,
      Condition possible,
      CheckedStep.@Nullable CardOffer offer,
      Condition afterCard,
      CheckedStep.Link steps) {
    static Action of(String label, Block block) {
      Answer.Option option = new Answer.Option(label);
      return block
          .openingCard()
          .map(
              split ->
                  new Action(
                      option,
                      split.required(),
                      split.offer(),
                      split.restPossible().then(Condition.ALWAYS, 0),
                      split.rest()))
          .orElseGet(() -> new Action(option, block.possible(), null, Condition.ALWAYS, block));
    }

    static Action abilities(boolean inResponse, Scope scope, SourcePosition spot) {
      CheckedStep.CardOffer offer =
          new CheckedStep.CardOffer(
              new UsableAbilities(inResponse), true, scope.newLocal(), scope.newChoice(spot));
      return new Action(
          new Answer.Option("Use an ability"),
          Condition.ALWAYS,
          offer,
          Condition.ALWAYS,
          CheckedStep.Link.NOTHING);
    }

    @Nullable UsableAbilities usable() {
      return offer != null && offer.cards() instanceof UsableAbilities usable ? usable : null;
    }

    /**
     * Pushes the cards that it offers now, but for those that lie on the stack from {@code first}
     * on.
     */
    void pushCards(StepContext game, int first) {
      if (offer == null || !possible.holds(game)) {
        return;
      }
      int own = game.top();
      int kept = own;
      offer.cards().push(game);
      for (int at = own, end = game.top(); at < end; at++) {
        if (!Selections.holds(game, first, own, game.cardAt(at))
            && goesOnWith(game, game.cardAt(at))) {
          game.setCell(kept++, game.cell(at));
        }
      }
      game.dropTo(kept);
    }

    /** Whether its steps could be done with a card. */
    boolean goesOnWith(StepContext game, int card) {
      CheckedStep.CardOffer cards = Objects.requireNonNull(offer);
      game.setFound(cards.bit(), true);
      game.setLocalCard(cards.local(), card);
      boolean possible = afterCard.holds(game);
      game.setLocal(cards.local(), 0);
      return possible;
    }
  }

  /** An answer that is always offered, and after which nothing more is asked. */
  record Ending(String label, CheckedStep.Link steps) {}

  /** A prompt that is ready to be linked. Its locals are the stack's height and the picked card. */
  record Plan(
      List<Action> actions, List<Ending> endings, ChoicePrompt prompt, int height, int picked) {
    Plan(List<Action> actions, List<Ending> endings, ChoicePrompt prompt, Scope scope) {
      this(actions, endings, prompt, scope.newLocal(), scope.newLocal());
    }

    /** Links it, with what follows each action, and whether the prompt then comes again. */
    Step link(
        Template question,
        CheckedStep.Link afterAction,
        boolean repeats,
        Step next,
        Linker linker) {
      Purpose purpose =
          repeats ? Purpose.ACTION : endings.isEmpty() ? Purpose.CHOICE : Purpose.RESPONSE;
      ChooseAction choice = linker.add(new ChooseAction(this, question, purpose, next));
      linker.add(choice.which);
      Step after = afterAction.before(repeats ? choice : next, linker);
      Step outer = linker.setAction(afterAction.before(choice, linker));
      Arrays.setAll(
          choice.entries,
          at ->
              at < actions.size()
                  ? actions.get(at).steps().before(after, linker)
                  : endings.get(at - actions.size()).steps().before(next, linker));
      linker.setAction(outer);
      return linker.doing(
          game -> {
            game.push(game.me());
            game.setLocal(height, game.top());
          },
          choice);
    }

    /** Whether any action can be taken now. */
    boolean offersAny(StepContext game) {
      int first = game.top();
      actions.forEach(action -> action.pushCards(game, first));
      pushOptions(game);
      boolean any = game.top() > first;
      game.dropTo(first);
      return any;
    }

    private void pushOptions(StepContext game) {
      for (int at = 0; at < actions.size(); at++) {
        Action action = actions.get(at);
        if (action.offer() == null && action.possible().holds(game)) {
          game.push(at);
        } else if (action.usable() != null && action.possible().holds(game)) {
          pushAbilities(game, at, ReadOnlyTable.NONE);
        }
      }
    }

    private void pushAbilities(StepContext game, int action, int card) {
      UsableAbilities usable = Objects.requireNonNull(actions.get(action).usable());
      for (int at = usable.next(game, card, 0); at >= 0; at = usable.next(game, card, at + 1)) {
        game.push((at + 1) * options() + action);
      }
    }

    private int options() {
      return actions.size() + endings.size();
    }
  }

  private final Plan plan;
  private final Step[] entries;
  private final Template question;
  private final Step next;
  private final Purpose purpose;
  private final ChoiceStep which = new Which();

  private ChooseAction(Plan plan, Template question, Purpose purpose, Step next) {
    this.purpose = purpose;
    this.plan = plan;
    this.entries = new Step[plan.options()];
    this.question = question;
    this.next = next;
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.local(plan.height());
    game.dropTo(first);
    game.actAs(game.cell(first - 1), game.self());
    int chooser = plan.prompt().chooser(game);
    for (Action action : plan.actions()) {
      int own = game.top();
      action.pushCards(game, first);
      if (action.offer() != null && !action.offer().unseen()) {
        Candidates.show(game, own, chooser);
      }
    }
    plan.pushOptions(game);
    for (int at = plan.actions().size(); at < entries.length; at++) {
      game.push(at);
    }
    return game.ask(this, first, chooser);
  }

  @Override
  public Step take(StepContext game, int cell) {
    if (cell < FIRST_CARD_CELL) {
      return begin(game, cell, ReadOnlyTable.NONE);
    }
    game.setLocal(plan.picked(), cell);
    return which;
  }

  /** Goes on with an action, an ending, or an ability of a card or of the rules. */
  private Step begin(StepContext game, int cell, int card) {
    Step steps = entries[cell % entries.length];
    return cell < entries.length
        ? steps
        : game.enter(ability(game, cell, card).ability(), game.me(), card, steps);
  }

  private Activated ability(StepContext game, int cell, int card) {
    return UsableAbilities.of(game, card).get(cell / entries.length - 1);
  }

  private Answer label(StepContext game, int cell, int card) {
    int actions = plan.actions().size();
    return cell < actions
        ? plan.actions().get(cell).label()
        : new Answer.Option(
            cell < entries.length
                ? plan.endings().get(cell - actions).label()
                : ability(game, cell, card).name());
  }

  @Override
  public Step pass(StepContext game) {
    return next;
  }

  @Override
  public Answer answer(StepContext game, int cell) {
    return cell < FIRST_CARD_CELL
        ? label(game, cell, ReadOnlyTable.NONE)
        : Candidates.answer(game, StepContext.cardOf(cell), true);
  }

  @Override
  public int card(StepContext game, int cell) {
    return cell < FIRST_CARD_CELL ? ReadOnlyTable.NONE : StepContext.cardOf(cell);
  }

  @Override
  public boolean isBlind() {
    return plan.actions().stream()
        .anyMatch(
            action -> action.usable() == null && action.offer() != null && action.offer().unseen());
  }

  @Override
  public boolean isRedundant(StepContext game, int first, int index) {
    int card = card(game, game.cell(first + index));
    return IntStream.range(first, first + index)
        .anyMatch(at -> Candidates.areTwins(game, card(game, game.cell(at)), card));
  }

  @Override
  public String question(StepContext game) {
    return question.text(game);
  }

  @Override
  public Purpose purpose() {
    return purpose;
  }

  /** Finds what the picked card is for, and asks if that can be several things. */
  private final class Which extends ChoiceStep {
    @Override
    public @Nullable Step run(StepContext game) {
      int card = game.localCard(plan.picked());
      int first = game.top();
      boolean alone = plan.actions().stream().filter(action -> action.offer() != null).count() == 1;
      for (int at = 0; at < plan.actions().size(); at++) {
        Action action = plan.actions().get(at);
        boolean fits = action.offer() != null && (alone || offers(game, action, card));
        if (fits && action.usable() == null) {
          game.push(at);
        } else if (fits) {
          plan.pushAbilities(game, at, card);
        }
      }
      if (game.top() != first + 1) {
        return game.ask(this, first, plan.prompt().chooser(game));
      }
      game.dropTo(first);
      return take(game, game.cell(first));
    }

    private boolean offers(StepContext game, Action action, int card) {
      return action.possible().holds(game)
          && Objects.requireNonNull(action.offer()).cards().contains(game, card)
          && action.goesOnWith(game, card);
    }

    @Override
    public Step take(StepContext game, int cell) {
      CheckedStep.CardOffer offer =
          Objects.requireNonNull(plan.actions().get(cell % entries.length).offer());
      game.setLocal(offer.local(), game.local(plan.picked()));
      game.setFound(offer.bit(), true);
      return begin(game, cell, game.localCard(plan.picked()));
    }

    @Override
    public Step pass(StepContext game) {
      return next;
    }

    @Override
    public Answer answer(StepContext game, int cell) {
      return label(game, cell, game.localCard(plan.picked()));
    }

    @Override
    public String question(StepContext game) {
      return "Choose what to do with this card";
    }

    @Override
    public List<Place> picked(StepContext game) {
      int card = game.localCard(plan.picked());
      return CardRefs.isInGame(game, card) ? List.of(game.table().place(card)) : List.of();
    }
  }
}

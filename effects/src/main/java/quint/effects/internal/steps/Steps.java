package quint.effects.internal.steps;

import java.util.List;
import quint.effects.StepPlugin;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.acts.CounterSteps;
import quint.effects.internal.steps.acts.Creation;
import quint.effects.internal.steps.acts.Deal;
import quint.effects.internal.steps.acts.Draw;
import quint.effects.internal.steps.acts.LinkSteps;
import quint.effects.internal.steps.acts.MoveSteps;
import quint.effects.internal.steps.acts.Play;
import quint.effects.internal.steps.acts.Reveal;
import quint.effects.internal.steps.acts.Shuffle;
import quint.effects.internal.steps.acts.StateSteps;
import quint.effects.internal.steps.acts.Swap;
import quint.effects.internal.steps.acts.ValueChange;
import quint.effects.internal.steps.choices.ActionSteps;
import quint.effects.internal.steps.choices.ChooseCard;
import quint.effects.internal.steps.choices.ChooseOption;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.steps.choices.ChooseValue;
import quint.effects.internal.steps.choices.SeveralCards;
import quint.effects.internal.steps.flow.Branches;
import quint.effects.internal.steps.flow.Cancel;
import quint.effects.internal.steps.flow.Endings;
import quint.effects.internal.steps.flow.ForEach;
import quint.effects.internal.steps.flow.Lasting;
import quint.effects.internal.steps.flow.Loops;
import quint.effects.internal.steps.flow.Naming;
import quint.effects.internal.steps.flow.PlayOrder;
import quint.effects.internal.steps.flow.Together;
import quint.effects.internal.steps.flow.Turns;

/** The list of the steps. */
public final class Steps {
  private Steps() {}

  /** The steps that every pack can use, in the order of the reference. */
  public static List<StepKind> builtIn() {
    return List.of(
        ChooseCard.KIND,
        SeveralCards.SOME,
        SeveralCards.ORDER,
        ChooseSlot.KIND,
        ChooseValue.NUMBER,
        ChooseValue.ATTRIBUTE,
        ChooseValue.PLAYER,
        ChooseValue.PILE,
        ChooseOption.KIND,
        ChooseOption.MAY,
        ActionSteps.CHOOSE,
        ActionSteps.AGAIN,
        ActionSteps.TAKE,
        ActionSteps.USE,
        Together.KIND,
        MoveSteps.MOVE,
        MoveSteps.DISCARD,
        MoveSteps.REMOVE,
        Swap.KIND,
        Draw.KIND,
        Deal.KIND,
        Shuffle.KIND,
        Reveal.KIND,
        Deal.TURN_UP,
        Deal.TURN_DOWN,
        ValueChange.CHANGE,
        ValueChange.SET,
        CounterSteps.SET,
        CounterSteps.CHANGE,
        CounterSteps.PAY,
        StateSteps.EXHAUST,
        StateSteps.READY,
        StateSteps.SILENCE,
        CounterSteps.SAY,
        LinkSteps.ATTACH,
        LinkSteps.DETACH,
        LinkSteps.REMEMBER,
        LinkSteps.FORGET,
        Creation.CREATE,
        Creation.COPY,
        Creation.TRANSFORM,
        Play.PLAY_CARD,
        Play.USE_ABILITY,
        Lasting.KIND,
        Cancel.KIND,
        Turns.EXTRA,
        Turns.SKIP,
        PlayOrder.NEXT_PLAYER,
        PlayOrder.REVERSE,
        PlayOrder.DROP_OUT,
        PlayOrder.REJOIN,
        PlayOrder.END_TURN,
        PlayOrder.NEXT_PHASE,
        Branches.CHECK_RULES,
        Endings.CHECK_GOAL,
        Endings.WIN,
        Endings.LOSE,
        Endings.END_GAME,
        Branches.IF,
        Branches.REQUIRE,
        Branches.OPPONENT,
        Branches.EACH_PLAYER,
        Branches.HAVE,
        Loops.REPEAT,
        Loops.WHILE,
        ForEach.KIND,
        Naming.LET,
        Naming.RUN);
  }

  /** The steps that plug-ins add. One can't take the place of a step of format 1. */
  public static List<StepKind> addedBy(List<StepPlugin> plugins) {
    return plugins.stream().map(PluginCall::kindOf).toList();
  }
}

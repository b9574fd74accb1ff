package quint.effects.internal.steps;

import java.util.List;
import quint.effects.StepPlugin;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.acts.Creation;
import quint.effects.internal.steps.acts.Draw;
import quint.effects.internal.steps.acts.MoveSteps;
import quint.effects.internal.steps.acts.Play;
import quint.effects.internal.steps.acts.Reveal;
import quint.effects.internal.steps.acts.Shuffle;
import quint.effects.internal.steps.acts.Swap;
import quint.effects.internal.steps.acts.ValueChange;
import quint.effects.internal.steps.choices.ChooseCard;
import quint.effects.internal.steps.choices.ChooseCards;
import quint.effects.internal.steps.choices.ChooseNumber;
import quint.effects.internal.steps.choices.ChooseOption;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.steps.flow.Branches;
import quint.effects.internal.steps.flow.Cancel;
import quint.effects.internal.steps.flow.Endings;
import quint.effects.internal.steps.flow.Lasting;
import quint.effects.internal.steps.flow.Loops;
import quint.effects.internal.steps.flow.Naming;
import quint.effects.internal.steps.flow.Turns;

/** The list of the steps. */
public final class Steps {
  private Steps() {}

  /** The steps that every pack can use, in the order of the reference. */
  public static List<StepKind> builtIn() {
    return List.of(
        ChooseCard.KIND,
        ChooseCards.SOME,
        ChooseCards.ORDER,
        ChooseSlot.KIND,
        ChooseNumber.KIND,
        ChooseOption.KIND,
        ChooseOption.MAY,
        MoveSteps.MOVE,
        MoveSteps.DISCARD,
        MoveSteps.REMOVE,
        Swap.KIND,
        Draw.KIND,
        Shuffle.KIND,
        Reveal.KIND,
        ValueChange.CHANGE,
        ValueChange.SET,
        Creation.CREATE,
        Creation.COPY,
        Creation.TRANSFORM,
        Play.PLAY_CARD,
        Play.USE_ABILITY,
        Lasting.KIND,
        Cancel.KIND,
        Turns.EXTRA,
        Turns.SKIP,
        Endings.CHECK_GOAL,
        Endings.WIN,
        Endings.LOSE,
        Branches.IF,
        Branches.REQUIRE,
        Branches.OPPONENT,
        Branches.EACH_PLAYER,
        Loops.REPEAT,
        Loops.WHILE,
        Loops.FOR_EACH,
        Naming.LET,
        Naming.RUN);
  }

  /** The steps that plug-ins add. One can't take the place of a built-in step. */
  public static List<StepKind> addedBy(List<StepPlugin> plugins) {
    return plugins.stream().map(PluginCall::kindOf).toList();
  }
}

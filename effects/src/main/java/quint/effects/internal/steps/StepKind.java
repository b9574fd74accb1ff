package quint.effects.internal.steps;

import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The one description of a step.
 *
 * @param settings the first can be written straight after the step's name, as in {@code draw: 2};
 *     the others go in braces with it, or on the lines below
 * @param example a list of steps that works as a card's {@code play}
 */
public record StepKind(
    String name,
    String help,
    List<Setting> settings,
    String example,
    Function<Written, Action> compiler) {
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
        Moves.MOVE,
        Moves.DISCARD,
        Moves.REMOVE,
        Swap.KIND,
        Draw.KIND,
        Shuffle.KIND,
        Reveal.KIND,
        Values.CHANGE,
        Values.SET,
        Creation.CREATE,
        Creation.COPY,
        Creation.TRANSFORM,
        Play.PLAY_CARD,
        Play.USE_ABILITY,
        Lasting.KIND,
        Triggers.CANCEL,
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

  /** Whether a mapping after the step's name is its first setting, and not all its settings. */
  public boolean takesMapping() {
    return !settings.isEmpty()
        && Set.of(Setting.Type.STEPS, Setting.Type.OPTIONS, Setting.Type.BINDINGS)
            .contains(settings.get(0).type());
  }
}

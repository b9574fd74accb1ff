package quint.effects.internal.steps.flow;

import java.util.List;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.script.WrittenStep;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/** Cancels an announced action for one card, by emptying its cell in the action's list. */
public final class Cancel {
  public static final StepKind KIND =
      new StepKind(
          "cancel",
          "In a \"before\" trigger or response, stops what was about to happen to the card. Later triggers don't hear of it. In format 2 a cancelled play is discarded.",
          List.of(),
          """
      - lasting:
          on: this
          triggers:
            - before: value-changes
              card: host
              do: [cancel]
      """,
          Cancel::compile);

  private Cancel() {}

  private static CheckedStep compile(WrittenStep step) {
    if (step.scope().kind() != Scope.Kind.BEFORE_TRIGGER) {
      throw step.spot()
          .error(
              "there is nothing to cancel here: \"cancel\" works only in a \"before\" trigger"
                  + (step.scope().symbols().plan().format() > 1 ? " or response" : ""));
    }
    return CheckedStep.of(
        Triggers.PREVENT,
        (next, linker) ->
            linker.doing(
                game -> {
                  // A response that is played in its holder's own turn answers nothing.
                  if (game.local(Trigger.SUBJECT_CELL) != 0) {
                    game.setCell(
                        game.local(Trigger.SUBJECT_CELL), StepContext.cellOf(ReadOnlyTable.NONE));
                  }
                },
                next));
  }
}

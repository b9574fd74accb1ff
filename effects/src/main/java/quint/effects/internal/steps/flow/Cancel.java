package quint.effects.internal.steps.flow;

import java.util.List;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.script.WrittenStep;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Trigger;

/** Strikes a card from the list of those that something is about to happen to. */
public final class Cancel {
  public static final StepKind KIND =
      new StepKind(
          "cancel",
          "In a \"before\" trigger, stops what was about to happen to the card. Later triggers don't hear of it.",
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
          .error("there is nothing to cancel here: \"cancel\" works only in a \"before\" trigger");
    }
    return CheckedStep.of(
        Triggers.PREVENT,
        (next, linker) ->
            linker.doing(
                run -> run.setCell(run.local(Trigger.SUBJECT_CELL), Frames.cellOf(Cells.NONE)),
                next));
  }
}

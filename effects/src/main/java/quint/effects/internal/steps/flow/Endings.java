package quint.effects.internal.steps.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Winner;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** The steps that can end the game. */
public final class Endings {
  public static final StepKind CHECK_GOAL =
      new StepKind(
          "check-goal",
          "If I have reached the goal I win; if not and my opponent has, they win. The computer players judge a move as it stands after the turn's last check.",
          List.of(),
          """
      - check-goal
      """,
          Endings::compileCheck);

  public static final StepKind WIN =
      new StepKind(
          "win",
          "I win the game at once.",
          List.of(),
          """
      - if: count(my.deck) == 0
        then: [win]
      """,
          step -> ending("win the game", 0));

  public static final StepKind LOSE =
      new StepKind(
          "lose",
          "I lose the game at once.",
          List.of(),
          """
      - if: count(my.hand) == 0
        then: [lose]
      """,
          step -> ending("lose the game", 1));

  private Endings() {}

  private static CheckedStep compileCheck(WrittenStep step) {
    step.scripts().noteGoalCheck();
    return CheckedStep.of(
        "check whether anyone has won",
        (next, linker) -> {
          Condition goal = linker.goal();
          return linker.add(
              new Step() {
                @Override
                public @Nullable Step run(Run run) {
                  int me = run.me();
                  if (goal.holds(run)) {
                    return finish(run, me, Event.Ending.GOAL);
                  }
                  run.actAs(me ^ 1, run.self());
                  boolean theirs = goal.holds(run);
                  run.actAs(me, run.self());
                  return theirs ? finish(run, me ^ 1, Event.Ending.GOAL) : next;
                }
              });
        });
  }

  private static CheckedStep ending(String clause, int other) {
    return CheckedStep.of(
        clause,
        (next, linker) ->
            linker.deciding(run -> finish(run, run.me() ^ other, Event.Ending.ABILITY)));
  }

  private static @Nullable Step finish(Run run, int winner, Event.Ending ending) {
    run.finish(Winner.of(Player.of(winner)), ending);
    return null;
  }
}

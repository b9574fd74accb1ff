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
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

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
                public @Nullable Step run(StepContext game) {
                  int me = game.me();
                  if (goal.holds(game)) {
                    return finish(game, me, Event.Ending.GOAL);
                  }
                  game.actAs(me ^ 1, game.self());
                  boolean theirs = goal.holds(game);
                  game.actAs(me, game.self());
                  return theirs ? finish(game, me ^ 1, Event.Ending.GOAL) : next;
                }
              });
        });
  }

  private static CheckedStep ending(String clause, int other) {
    return CheckedStep.of(
        clause,
        (next, linker) ->
            linker.deciding(game -> finish(game, game.me() ^ other, Event.Ending.ABILITY)));
  }

  private static @Nullable Step finish(StepContext game, int winner, Event.Ending ending) {
    game.finish(Winner.of(Player.of(winner)), ending);
    return null;
  }
}

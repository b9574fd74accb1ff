package quint.effects.internal.steps.flow;

import java.util.Arrays;
import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.engine.Event;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/**
 * Extra and skipped turns. An extra turn is one for which all the others skip theirs, so the order
 * of play never changes. A turn that is to be skipped is a marker, which saves and views carry
 * along.
 */
public final class Turns {
  public static final StepKind EXTRA =
      new StepKind(
          "extra-turn",
          "I take another turn after this one: each other player skips their next.",
          List.of(),
"""
- if: count(my.played) == 1
  then: [extra-turn]
""",
          step -> compile(step, "take an extra turn", false));

  public static final StepKind SKIP =
      new StepKind(
          "skip-turn",
          "I skip my next turn. It passes with no steps and no triggers, and counts only for the turn limit.",
          List.of(),
"""
- draw: 3
- skip-turn
""",
          step -> compile(step, "skip " + English.MY + " next turn", true));

  private Turns() {}

  private static CheckedStep compile(WrittenStep step, String clause, boolean mine) {
    step.scripts().effects().defineSkippedTurn(step.spot());
    return CheckedStep.of(
        clause,
        (next, linker) ->
            linker.doing(
                game ->
                    Arrays.stream(
                            PlayerRef.inOrder(
                                game,
                                mine
                                    ? 1 << game.me()
                                    : linker.turnOrder().stillIn(game) & ~(1 << game.me())))
                        .forEach(
                            player ->
                                Lasting.start(game, player, LastingEffects.SKIPPED_TURN, null, 0)),
                next));
  }

  /** Links the first thing in a turn: a player who is to skip it uses up one marker instead. */
  public static Step unlessSkipped(Step turn, Step afterTurn, Linker linker) {
    return !linker.uses(Linker.Feature.SKIPPED_TURNS)
        ? turn
        : linker.deciding(
            game -> {
              int marker = skipMarker(game, game.me());
              CardOperations.remove(game, marker, Event.Reason.REMOVE);
              return marker == ReadOnlyTable.NONE ? turn : afterTurn;
            });
  }

  /** The first marker that makes a player skip a turn, or none. */
  static int skipMarker(StepContext game, int player) {
    int markers = PileId.markers(player);
    for (int index = 0; index < game.table().size(markers); index++) {
      int marker = game.table().card(markers, index);
      if (CardRefs.face(game, marker).id().equals(LastingEffects.SKIPPED_TURN)) {
        return marker;
      }
    }
    return ReadOnlyTable.NONE;
  }
}

package quint.effects.internal.steps.flow;

import java.util.Arrays;
import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.TurnOrder;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.engine.Attribute;
import quint.engine.CounterRule;
import quint.engine.PlayerId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** The steps that change who plays next, and in which phase. */
public final class PlayOrder {
  private static final Setting WHO =
      Setting.optional("player", Setting.Type.PLAYERS, "Who. Left out, me.");

  public static final StepKind NEXT_PLAYER =
      new StepKind(
              "next-player",
              "Says who has the next turn. This one runs to its end first.",
              List.of(Setting.required("player", Setting.Type.PLAYERS, "Who.")),
              """
          - next-player: highest(points of players)
          """,
              PlayOrder::compileNext)
          .inFormat2();

  public static final StepKind REVERSE =
      new StepKind(
              "reverse",
              "Turns the direction of play round. The table's counter \"reversed\" says whether it goes to the right.",
              List.of(),
              """
          - reverse
          """,
              PlayOrder::compileReverse)
          .inFormat2();

  public static final StepKind DROP_OUT =
      new StepKind(
              "drop-out",
              "A player gets no more turns, and is no longer among \"players\". Their counter \"out\" is then 1 if they were the first to go, 2 if the second.",
              List.of(WHO),
              """
          - if: count(players) > 2
            then: [drop-out]
          """,
              step -> compileMembership(step, true))
          .inFormat2();

  public static final StepKind REJOIN =
      new StepKind(
              "rejoin",
              "Players who have dropped out are in again.",
              List.of(WHO),
              """
          - rejoin: everyone
          """,
              step -> compileMembership(step, false))
          .inFormat2();

  public static final StepKind END_TURN =
      new StepKind(
              "end-turn",
              "Skips the rest of the turn's own steps. A card's ability can't do that.",
              List.of(),
              """
          - if: not exists(my.hand)
            then: [draw, end-turn]
          """,
              PlayOrder::compileEndTurn)
          .inFormat2();

  public static final StepKind NEXT_PHASE =
      new StepKind(
              "next-phase",
              "The present phase ends with this turn, and this one follows it.",
              List.of(Setting.required("phase", Setting.Type.NAME, "Its name.")),
              """
          - if: not exists(deck)
            then: [next-phase: dealing]
          """,
              PlayOrder::compileNextPhase)
          .inFormat2();

  private PlayOrder() {}

  private static CheckedStep compileNext(WrittenStep step) {
    step.scope().symbols().plan().noteNotBasic();
    PlayerRef player = step.expressions().player(step.require("player"));
    return CheckedStep.of(
        player.equals(PlayerRef.ME)
            ? "take the next turn"
            : "give the next turn to " + player.name(),
        (next, linker) ->
            linker.doing(
                game ->
                    game.setTurnLocal(
                        TurnFlow.NEXT_PLAYER, PlayerRef.toNumber(player.player(game))),
                next));
  }

  private static CheckedStep compileReverse(WrittenStep step) {
    TurnOrder order = step.scope().symbols().turnOrder();
    return CheckedStep.of(
        "reverse the direction of play",
        (next, linker) ->
            linker.doing(
                game -> {
                  int counter = order.directionCounter(game);
                  CardOperations.setValueQuietly(game, counter, 1 - CardRefs.value(game, counter));
                  CardOperations.say(game, same -> "Play changes direction");
                },
                next));
  }

  private static CheckedStep compileMembership(WrittenStep step, boolean leaves) {
    PlayerRef who = step.get("player").map(step.expressions()::players).orElse(PlayerRef.ME);
    TurnOrder order = step.scope().symbols().turnOrder();
    String clause = leaves ? "drop out" : "rejoin the game";
    return CheckedStep.of(
        who.equals(PlayerRef.ME) ? clause : Clauses.doneBy(who.name(), List.of(clause)),
        (next, linker) ->
            linker.doing(
                game -> {
                  if (leaves) {
                    dropOut(game, who.bits(game), order);
                  } else {
                    Arrays.stream(PlayerRef.inOrder(game, who.bits(game)))
                        .forEach(
                            player ->
                                CardOperations.setValueQuietly(
                                    game, order.outCounter(game, player), 0));
                  }
                },
                next));
  }

  /** Players who drop out together share a place. */
  static void dropOut(StepContext game, int players, TurnOrder order) {
    int in = order.stillIn(game);
    int place = game.table().catalog().players() - Integer.bitCount(in) + 1;
    for (int player : PlayerRef.inOrder(game, players & in)) {
      CardOperations.setValueQuietly(game, order.outCounter(game, player), place);
      CardOperations.say(game, same -> PlayerId.of(player).title() + " is out");
    }
  }

  private static CheckedStep compileEndTurn(WrittenStep step) {
    if (step.scope().kind() != Scope.Kind.GAME && !step.scripts().isCheckingUnused()) {
      throw step.spot()
          .error(
              "an ability or a trigger can't end the turn. Have it set a counter, and test that in the turn's own steps.");
    }
    return CheckedStep.of(
        "end the turn",
        (next, linker) ->
            linker.doing(
                game -> game.actAs(game.table().active(), ReadOnlyTable.NONE), linker.endOfTurn()));
  }

  private static CheckedStep compileNextPhase(WrittenStep step) {
    TablePlan.Counter counter = step.scope().symbols().plan().counters().get(CounterRule.PHASE);
    Attribute phases = counter == null ? null : counter.rule().attribute();
    if (phases == null) {
      throw step.spot().error("this pack has no phases");
    }
    String name =
        step.require("phase")
            .oneOf("phase", phases.values().stream().map(Attribute.Value::id).toList());
    int number = phases.named(name).orElseThrow().number();
    return CheckedStep.of(
        "go on to " + English.spaced(name),
        (next, linker) ->
            linker.doing(game -> game.setTurnLocal(TurnFlow.NEXT_PHASE, number), next));
  }
}

package quint.effects.internal.steps.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.TurnOrder;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Scoring;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** The steps that can end the game. */
public final class Endings {
  public static final StepKind CHECK_GOAL =
      new StepKind(
          "check-goal",
          "If I have reached the goal I win; if not, the next player who has does. The computer players judge a move as it stands after the turn's last check.",
          List.of(),
          """
          - check-goal
          """,
          Endings::compileCheck);

  public static final StepKind WIN =
      new StepKind(
          "win",
          "I win the game at once, with any partners.",
          List.of(),
          """
          - if: count(my.deck) == 0
            then: [win]
          """,
          step ->
              CheckedStep.of(
                  "win the game",
                  (next, linker) ->
                      linker.deciding(
                          game ->
                              finish(game, team(game, game.me()), Event.Ending.ABILITY, linker))));

  public static final StepKind LOSE =
      new StepKind(
          "lose",
          "I lose the game at once, with any partners. If that leaves several sides, we only drop out.",
          List.of(),
          """
          - if: count(my.hand) == 0
            then: [lose]
          """,
          step ->
              CheckedStep.of(
                  "lose the game",
                  (next, linker) -> linker.deciding(game -> lose(game, next, linker))));

  public static final StepKind END_GAME =
      new StepKind(
              "end-game",
              "Ends the game at once, and ranks the players by the goal's score. If all tie, it is a draw.",
              List.of(
                  Setting.optional(
                          "winner",
                          Setting.Type.PLAYERS,
                          "Instead, who wins, whatever the scores. Write draw for nobody.")
                      .withWords(List.of("draw")),
                  Scoring.HIGHEST,
                  Scoring.LOWEST),
              """
          - if: max(points of players) >= 20
            then: [end-game: {highest: points}]
          """,
              Endings::compileEnd)
          .inFormat2();

  private Endings() {}

  private static CheckedStep compileCheck(WrittenStep step) {
    Condition goal = step.scripts().checkGoal(step.spot());
    TurnOrder order = step.scope().symbols().turnOrder();
    int seats = step.scope().symbols().plan().seats().players();
    return CheckedStep.of(
        "check whether anyone has won",
        (next, linker) ->
            linker.deciding(
                game -> {
                  int me = game.me();
                  int in = order.stillIn(game);
                  for (int away = 0, player = me;
                      away < seats;
                      away++, player = player + 1 == seats ? 0 : player + 1) {
                    game.actAs(player, game.self());
                    if ((in >> player & 1) != 0 && goal.holds(game)) {
                      return finish(game, team(game, player), Event.Ending.GOAL, linker);
                    }
                  }
                  game.actAs(me, game.self());
                  return next;
                }));
  }

  private static CheckedStep compileEnd(WrittenStep step) {
    Optional<Scoring> own = Scoring.read(step.fields(), step.scope().symbols());
    own.ifPresent(step.scripts()::offerScoring);
    Optional<Node> named = step.get("winner");
    if (named.isPresent()) {
      boolean draw = named.get().name().equals("draw");
      PlayerRef winners =
          draw ? PlayerRef.several(game -> 0, "nobody") : step.expressions().players(named.get());
      return CheckedStep.of(
          draw ? "end the game in a draw" : "end the game, won by " + winners.name(),
          (next, linker) ->
              linker.deciding(
                  game ->
                      finish(
                          game,
                          Arrays.stream(PlayerRef.inOrder(game, winners.bits(game)))
                              .map(player -> team(game, player))
                              .reduce(0, (a, b) -> a | b),
                          Event.Ending.ABILITY,
                          linker)));
    }
    Scoring scoring =
        own.or(() -> Optional.ofNullable(step.scripts().scoring()))
            .orElseThrow(
                () ->
                    step.spot()
                        .error(
                            "say who wins, as in {highest: points}, {winner: me} or \"end-game: draw\"; or give the pack a goal such as {lowest: points}"));
    return CheckedStep.of(
        "end the game",
        (next, linker) ->
            linker.deciding(
                game -> {
                  game.finish(scoring.result(game), Event.Ending.ABILITY);
                  return null;
                }));
  }

  private static int team(StepContext game, int player) {
    return game.table().catalog().team(player);
  }

  private static @Nullable Step lose(StepContext game, Step next, Linker linker) {
    int left = linker.turnOrder().stillIn(game) & ~team(game, game.me());
    int last = left == 0 ? 0 : team(game, Integer.numberOfTrailingZeros(left));
    if ((left & ~last) == 0) {
      return finish(game, last, Event.Ending.ABILITY, linker);
    }
    PlayOrder.dropOut(game, team(game, game.me()), linker.turnOrder());
    return next;
  }

  /**
   * The others are ranked by their scores if there are any, and else by how long they stayed in.
   */
  private static @Nullable Step finish(
      StepContext game, int winners, Event.Ending ending, Linker linker) {
    Scoring scoring = linker.scoring();
    if (scoring == null && !linker.turnOrder().losesPlayers()) {
      game.finish(Result.wonBy(new PlayerSet(winners), game.table().catalog().players()), ending);
      return null;
    }
    List<Integer> scores = scoring == null ? List.of() : scoring.scores(game);
    List<Integer> byScore = scoring == null ? List.of() : scoring.merits(game, scores);
    List<Integer> merits = new ArrayList<>();
    for (int player = 0; player < game.table().catalog().players(); player++) {
      int out = CardRefs.value(game, linker.turnOrder().outCounter(game, player));
      merits.add(
          winners == 0 || (winners >> player & 1) != 0
              ? Integer.MAX_VALUE
              : scoring != null ? byScore.get(player) : out == 0 ? PlayerId.MOST + 1 : out);
    }
    game.finish(
        new Result(new PlayerSet(winners), Scoring.ranked(merits, scores).ranks(), scores), ending);
    return null;
  }
}

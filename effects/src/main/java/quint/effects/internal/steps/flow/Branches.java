package quint.effects.internal.steps.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.effects.BadInput;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** The steps that decide whether other steps run, and for whom. */
public final class Branches {
  public static final StepKind IF =
      new StepKind(
          "if",
          "Runs one list of steps or another.",
          List.of(
              Setting.required("condition", Setting.Type.CONDITION, "What is tested."),
              Setting.required("then", Setting.Type.STEPS, "The steps for when it holds."),
              Setting.optional("else", Setting.Type.STEPS, "The steps for when it doesn't.")),
          """
      - if: count(my.board) < count(their.board)
        then:
          - draw: 2
        else:
          - draw: 1
      """,
          Branches::compileIf);

  public static final StepKind REQUIRE =
      new StepKind(
          "require",
          "Skips the rest of its list unless a condition holds. At the start of an option or a may, it keeps that from being offered.",
          List.of(Setting.required("condition", Setting.Type.CONDITION, "What must hold.")),
          """
      - may:
          - require: this.value > 1
          - change-value: {card: this, by: -1}
          - draw: 1
      """,
          Branches::compileRequire);

  public static final StepKind CHECK_RULES =
      new StepKind(
              "check-rules",
              "Runs the pack's \"always\" rules now, without waiting for the action to end.",
              List.of(),
              """
      - check-rules
      """,
              step -> CheckedStep.of("", (next, linker) -> linker.checkRules(next)))
          .inFormat2();

  public static final StepKind OPPONENT =
      new StepKind(
          "opponent",
          "The opponent does some steps: inside them, \"my\" means the opponent, who also makes the choices. Several opponents do them one after another.",
          List.of(WrittenStep.DO),
          """
      - opponent:
          - choose-cards: {from: my.hand, count: count(my.hand) - 2}
          - discard
      """,
          step -> compileHave(step, step.scope().symbols().opponents()));

  public static final StepKind EACH_PLAYER =
      new StepKind(
          "each-player",
          "I do some steps, and then each other player does.",
          List.of(WrittenStep.DO),
          """
      - each-player:
          - draw: 1
      """,
          Branches::compileEachPlayer);

  public static final StepKind HAVE =
      new StepKind(
              "have",
              "Some players do some steps, one after another. Inside them, \"my\" means that player.",
              List.of(Setting.required("player", Setting.Type.PLAYERS, "Who."), WrittenStep.DO),
              """
          - have: next
            do:
              - draw: 2
          """,
              step -> compileHave(step, step.expressions().players(step.require("player"))))
          .inFormat2();

  private Branches() {}

  private static CheckedStep compileIf(WrittenStep step) {
    Optional<Term.Truth> test =
        step.scripts()
            .problems()
            .attempt(
                () -> Optional.of(step.expressions().truth(step.require("condition"))),
                Optional.empty());
    Block yes = step.block("then");
    Block no = step.block("else");
    step.require("then");
    Term.Truth truth = test.orElseThrow(() -> new BadInput(List.of()));
    // The branches may differ only in what rules text leaves out, such as where a played card goes.
    String clause =
        yes.clauses().equals(no.clauses())
            ? yes.clause()
            : "if "
                + truth.words().sentence()
                + ", "
                + yes.clause()
                + (no.clauses().isEmpty() ? "" : "; otherwise, " + no.clause());
    CheckedStep checked =
        CheckedStep.compound(
            clause,
            (next, linker) ->
                linker.branch(
                    truth.condition(), yes.before(next, linker), no.before(next, linker)));
    return step.scope().symbols().plan().format() < 2
        ? checked
        : checked.opening(
            (rest, restReads) -> {
              Condition ifSo = yes.possibleBefore(rest, restReads);
              Condition ifNot = no.possibleBefore(rest, restReads);
              return ifSo.equals(Condition.ALWAYS) && ifNot.equals(Condition.ALWAYS)
                  ? ifSo
                  : game -> (truth.condition().holds(game) ? ifSo : ifNot).holds(game);
            });
  }

  private static CheckedStep compileRequire(WrittenStep step) {
    Term.Truth truth = step.expressions().truth(step.require("condition"));
    return CheckedStep.compound(
            Block.PREMISE + truth.words().sentence(),
            (next, linker) -> linker.branch(truth.condition(), next, linker.endOfList()))
        .opening(CheckedStep.Opening.requiring(truth.condition()));
  }

  private static CheckedStep compileHave(WrittenStep step, PlayerRef who) {
    Block block = step.scripts().block(step.require("do"), step.scope().nested());
    CheckedStep checked =
        CheckedStep.compound(
            Clauses.doneBy(who.name(), block.clauses().stream().map(Clauses::doneByThem).toList()),
            forEach(who, block, step.scope()));
    return who.equals(PlayerRef.OTHER)
        ? checked.opening(
            (rest, restReads) -> forTheOther(block.possibleBefore(forTheOther(rest), restReads)))
        : checked;
  }

  private static Condition forTheOther(Condition test) {
    Formula holds = test.asNumber();
    return game -> game.evaluateAs(game.me() ^ 1, holds) == 1;
  }

  private static CheckedStep compileEachPlayer(WrittenStep step) {
    Block block = step.scripts().block(step.require("do"), step.scope().nested());
    return CheckedStep.compound(
        Clauses.doneBy(
            "each player",
            block.clauses().stream()
                .map(
                    clause -> Clauses.doneByThem(clause.replace(English.THEIR, "their opponent's")))
                .toList()),
        forEach(step.scope().symbols().players(), block, step.scope()));
  }

  /** Runs steps as each of some players in turn, and then goes on as the player before. */
  static CheckedStep.Link forEach(PlayerRef who, Block block, Scope scope) {
    if (who.equals(PlayerRef.OTHER)) {
      Consumer<StepContext> changeSides = game -> game.actAs(game.me() ^ 1, game.self());
      return (next, linker) ->
          linker.doing(changeSides, block.before(linker.doing(changeSides, next), linker));
    }
    int me = scope.newLocal();
    int player = scope.newLocal();
    CheckedStep.Link one =
        (next, linker) ->
            linker.doing(
                game -> game.actAs(game.local(player), game.self()), block.before(next, linker));
    CheckedStep.Link each =
        ForEach.over(
            game -> PlayerRef.inOrder(game, who.bits(game)),
            player,
            (game, item) -> true,
            one,
            scope);
    return (next, linker) ->
        linker.doing(
            game -> game.setLocal(me, game.me()),
            each.before(
                linker.doing(game -> game.actAs(game.local(me), game.self()), next), linker));
  }
}

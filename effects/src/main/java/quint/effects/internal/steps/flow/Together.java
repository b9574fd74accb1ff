package quint.effects.internal.steps.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.SecretChoices;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Has every player choose in secret, and only then shows the choices and acts on them. */
public final class Together {
  public static final StepKind KIND =
      new StepKind(
              "together",
              "Every player makes some choices in secret, in seat order. Then numbers and options are told in the log, and each player does the steps under \"then\" with their own choices.",
              List.of(
                  Setting.required(
                      "do",
                      Setting.Type.STEPS,
                      "The choices. An option's steps wait until all have chosen."),
                  Setting.optional("then", Setting.Type.STEPS, "What each player then does.")),
              """
          - together:
              - choose-card: my.hand
            then:
              - play-card: {to: trick}
          """,
              Together::compile)
          .inFormat2();

  private Together() {}

  /** The steps are compiled once for each seat, so that each has locals of its own. */
  private static CheckedStep compile(WrittenStep step) {
    SymbolTable symbols = step.scope().symbols();
    symbols.plan().noteNotBasic();
    List<Scope> scopes = new ArrayList<>();
    List<Block> choices = new ArrayList<>();
    List<SecretChoices> secrets = new ArrayList<>();
    Scope latest = step.scope();
    for (int seat = 0; seat < symbols.plan().seats().players(); seat++) {
      latest = step.scope().nested().after(latest);
      scopes.add(latest);
      secrets.add(new SecretChoices());
      choices.add(step.scripts().secretly(secrets.get(seat), step.require("do"), latest));
    }
    Node then = step.get("then").orElse(new Node.Sequence(List.of(), step.spot()));
    List<Block> afterwards = new ArrayList<>();
    for (Scope scope : scopes) {
      afterwards.add(step.scripts().block(then, scope.nested().after(latest)));
    }
    int me = step.scope().newLocal();
    int in = step.scope().newLocal();
    List<CheckedStep.Link> parts =
        List.of(
            eachSeat(choices, in),
            (next, linker) -> linker.doing(StepContext::endSecretChoices, next),
            eachSeat(secrets.stream().map(SecretChoices::announcements).toList(), in),
            eachSeat(secrets.stream().map(SecretChoices::consequences).toList(), in),
            eachSeat(afterwards, in),
            (next, linker) -> linker.doing(game -> game.actAs(game.local(me), game.self()), next));
    List<String> clauses =
        Stream.concat(
                choices.get(0).clauses().stream().map(clause -> clause + " in secret"),
                afterwards.get(0).clauses().stream())
            .map(Clauses::doneByThem)
            .toList();
    return CheckedStep.compound(
        Clauses.doneBy("each player", clauses),
        (next, linker) -> {
          Step first = CheckedStep.Link.inOrder(parts).before(next, linker);
          return linker.add(
              new Step() {
                @Override
                public Step run(StepContext game) {
                  game.beginSecretChoices(this);
                  game.setLocal(me, game.me());
                  game.setLocal(in, symbols.turnOrder().stillIn(game));
                  return first;
                }
              });
        });
  }

  /** Runs each seat's own steps as that seat, if a local has its bit. */
  private static CheckedStep.Link eachSeat(List<? extends CheckedStep.Link> steps, int in) {
    return CheckedStep.Link.inOrder(
        IntStream.range(0, steps.size())
            .<CheckedStep.Link>mapToObj(
                seat ->
                    (next, linker) ->
                        linker.branch(
                            game -> (game.local(in) >> seat & 1) != 0,
                            linker.doing(
                                game -> game.actAs(seat, game.self()),
                                steps.get(seat).before(next, linker)),
                            next))
            .toList());
  }
}

package quint.effects.internal.script;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Template;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.engine.PlayerId;
import quint.engine.internal.program.Activated;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** Reads the abilities that a player chooses to use. */
public final class Abilities {
  public static final Setting SETTING =
      Setting.optional(
              "abilities",
              Setting.Type.SECTIONS,
              "What its holder can choose to do, wherever the turn has use-an-ability.")
          .withFields(
              List.of(
                  Setting.optional(
                      "name", Setting.Type.TEXT, "What its button says. Left out, Use."),
                  Setting.optional(
                      "cost",
                      Setting.Type.STEPS,
                      "What must be done first, and in full. It is offered only if that, and the choices that its steps open with, can be done."),
                  WrittenStep.DO,
                  Triggers.ONCE_A_TURN,
                  Triggers.WHILE_IN,
                  Activation.RESPONSE,
                  Setting.optional(
                      "text", Setting.Type.TEXT, "Rules text, instead of the generated one.")))
          .inFormat2();

  private static final String UNNAMED = "Use";

  record Read(Function<Linker, Activated> link, String name, String clause) {}

  private Abilities() {}

  /** Reads an ability of the card or keyword with an id, or for null of the pack's rules. */
  static Read read(Node node, @Nullable String id, ScriptReader scripts, SymbolTable symbols) {
    symbols.plan().noteNotBasic();
    Fields fields = Setting.read(node, SETTING.fields(), scripts.problems());
    fields.require("do");
    String name = fields.read("name", text -> text.text().strip(), UNNAMED);
    List<String> places = Triggers.places(fields, symbols.plan());
    int parts = Triggers.parts(places, symbols.plan());
    int use = fields.read("once-a-turn", Node::truth, false) ? scripts.newUse() : 0;
    Activation activation = new Activation(fields, "cost", "do", id, scripts, symbols);
    Condition possible =
        (use == 0 ? Condition.ALWAYS : (Condition) game -> !game.isUsed(use))
            .and(activation.block().possible());
    return new Read(
        linker ->
            new Activated(
                name,
                parts,
                activation.responds(),
                activation.ability(steps(activation, name, use, linker), possible, linker)),
        name,
        fields.read(
            "text",
            text -> text.text().strip().replaceFirst("\\.$", ""),
            clause(name, activation, use != 0, places)));
  }

  private static Step steps(Activation activation, String name, int use, Linker linker) {
    Step done =
        !linker.awaits(TriggerTime.VERB_DONE)
            ? Step.RETURN
            : linker.doing(
                game -> activation.announce(game, TriggerTime.VERB_DONE, PileId.OUTSIDE),
                Step.RETURN);
    Step effect = activation.block().before(done, linker);
    Template called =
        game ->
            game.self() < 0
                ? name
                : activation.nameOf(game, game.self()) + (name.equals(UNNAMED) ? "" : "'s " + name);
    Step answered =
        !linker.awaits(TriggerTime.BEFORE_VERB)
            ? effect
            : linker.doing(
                game -> {
                  activation.tellTargets(game, TriggerTime.BEFORE_VERB, called);
                  activation.announce(game, TriggerTime.BEFORE_VERB, PileId.OUTSIDE);
                },
                linker.branch(
                    activation::goesAhead,
                    effect,
                    Activation.cancelled(called, Step.RETURN, linker)));
    return linker.doing(
        game -> begin(game, name, use), activation.block().cost(answered, Step.RETURN, linker));
  }

  /** A hidden card shows itself by being used. */
  private static void begin(StepContext game, String name, int use) {
    int card = game.self();
    if (use != 0) {
      game.noteUse(use);
    }
    if (!CardRefs.isPublic(game, card)) {
      CardOperations.show(game, card, game.me(), game.table().catalog().everyone());
    }
    CardOperations.say(
        game,
        same ->
            PlayerId.of(game.me()).title()
                + " uses "
                + (card < 0
                    ? name
                    : CardRefs.face(game, card).name()
                        + (name.equals(UNNAMED) ? "" : "'s " + name)));
  }

  /** Such as "Sling (exhaust this card; once a turn): deal 1 damage". */
  private static String clause(
      String name, Activation activation, boolean once, List<String> places) {
    Block block = activation.block();
    String terms =
        Stream.of(
                String.join(", ", block.payments()),
                places.isEmpty() || places.equals(List.of("board"))
                    ? ""
                    : "while this card is " + Triggers.where(places),
                activation.occasion().isEmpty() ? "" : "only " + activation.occasion(),
                block.conditions().isEmpty()
                    ? ""
                    : "only if " + String.join(" and ", block.conditions()),
                once ? "once a turn" : "")
            .filter(term -> !term.isEmpty())
            .collect(Collectors.joining("; "));
    return name
        + (terms.isEmpty() ? "" : " (" + terms + ")")
        + ": "
        + Clauses.inTurn(activation.clauses());
  }
}

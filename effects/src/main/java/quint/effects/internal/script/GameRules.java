package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.Trigger;

/** The rules that belong to no card: triggers, bonuses, abilities, and what is always checked. */
public final class GameRules {
  private static final List<Setting> OWN =
      List.of(
          Setting.optional(
              "always",
              Setting.Type.STEPS,
              "Steps that run after every action and after each step of the turn, again and again until they change nothing."),
          Bonus.SETTING,
          Abilities.SETTING);

  /** The keys of one rule. */
  public static final List<Setting> SETTINGS =
      Stream.concat(
              OWN.stream(),
              Triggers.SETTING.fields().stream()
                  .filter(key -> !key.equals(Triggers.WHILE_IN))
                  .map(
                      key ->
                          key.equals(WrittenStep.DO)
                              ? Setting.optional("do", key.type(), "A trigger's steps.")
                              : key))
          .toList();

  private final CardScript script = new CardScript();
  private final Scope scope;
  private final List<Block> always = new ArrayList<>();

  /** What a card without a script does when it is played and has to wait. */
  private final Activation plainPlay;

  public GameRules(Fields pack, ScriptReader scripts, SymbolTable symbols) {
    scope = Scope.open(symbols, Scope.Kind.RULE, null);
    plainPlay =
        new Activation(
            Setting.read(Node.Mapping.empty(pack.spot()), List.of(), scripts.problems()),
            "",
            "",
            null,
            scripts,
            symbols);
    for (Node node : pack.items("rules")) {
      scripts
          .problems()
          .attempt(
              () -> {
                Fields rule = Setting.read(node, SETTINGS, scripts.problems());
                rule.get("always")
                    .ifPresent(steps -> always.add(scripts.block(steps, scope.nested())));
                script.readBonusesAndAbilities(rule, null, scripts, symbols);
                if (Setting.names(Triggers.SETTING.fields()).stream().anyMatch(rule::has)) {
                  script.readTrigger(rule, null, true, scripts, symbols);
                }
              });
    }
  }

  /** The rules for players, a paragraph each. */
  public List<String> paragraphs() {
    return Stream.concat(
            always.stream()
                .filter(block -> !block.clauses().isEmpty())
                .map(block -> "After every action: " + scope.symbols().sentences(block.clauses())),
            script.clauses().stream()
                .filter(clause -> !clause.endsWith("do nothing"))
                .map(clause -> scope.symbols().sentences(List.of(clause))))
        .toList();
  }

  /**
   * Links the rules, which must be done before any other script, with the triggers that offer
   * responses.
   */
  public Program.Script link(Linker linker, Function<Linker, List<Trigger>> responses) {
    if (!always.isEmpty()) {
      Step entry = CheckedStep.Link.inOrder(always).before(Step.RETURN, linker);
      linker.setAlways(new Ability(entry, scope.locals()));
    }
    Program.Script linked = script.link(Bonus.give(script.bonuses(), ReadOnlyTable.NONE), linker);
    return new Program.Script(
        linker.uses(Linker.Feature.WAITING_CARDS) ? CardPlay.link(plainPlay, linker) : null,
        Stream.concat(linked.triggers().stream(), responses.apply(linker).stream()).toList(),
        linked.aura(),
        linked.abilities());
  }
}

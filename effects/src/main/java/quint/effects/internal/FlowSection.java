package quint.effects.internal;

import java.util.ArrayList;
import java.util.List;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.ScriptReader;
import quint.effects.internal.script.Setting;
import quint.effects.internal.steps.flow.TurnFlow;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/**
 * Reads what a game does outside its cards: its start, each player's set-up, and its turn or
 * phases.
 */
final class FlowSection {
  private final ScriptReader scripts;
  private final Scope scope;
  private final Problems problems;
  private final Block start;
  private final Block setup;
  private final List<TurnFlow.Phase> phases = new ArrayList<>();
  private final boolean hasPhases;

  FlowSection(Fields pack, ScriptReader scripts, SymbolTable symbols) {
    this.scripts = scripts;
    this.scope = Scope.open(symbols, Scope.Kind.GAME, null);
    this.problems = scripts.problems();
    List<Node.Entry> written = pack.entries("phases");
    hasPhases = !written.isEmpty();
    start = block(pack, "start");
    pack.items("setup").stream()
        .filter(
            step ->
                symbols.plan().format() > 1
                    && !scripts.sequences().has("deal")
                    && step instanceof Node.Mapping keys
                    && keys.entry("deal").isPresent())
        .forEach(
            step ->
                problems.add(
                    step.spot()
                        .problem(
                            "\"setup\" runs once for each player, so this would deal again and again. Put it under \"start\", which runs once.")));
    setup = block(pack, "setup");
    if (!hasPhases) {
      problems.attempt(() -> pack.require("turn"));
      phases.add(
          new TurnFlow.Phase(
              "", null, block(pack, ""), block(pack, "turn"), null, null, block(pack, ""), 0));
    } else if (pack.get("turn").isPresent()) {
      problems.add(
          pack.require("turn")
              .spot()
              .problem("a pack with phases has a \"turn\" in each of them, and none of its own"));
    }
    List<String> names = written.stream().map(Node.Entry::name).toList();
    written.forEach(entry -> problems.attempt(() -> phases.add(phase(entry, names))));
    if (hasPhases && written.stream().noneMatch(entry -> entry.value().mentions("turn"))) {
      problems.add(
          written
              .get(0)
              .key()
              .spot()
              .problem("none of these phases has a \"turn\", so nobody would ever play"));
    }
  }

  private TurnFlow.Phase phase(Node.Entry entry, List<String> names) {
    String name = Vocabulary.newName(entry.key());
    Fields phase = Setting.read(entry.value(), TableFormat.PHASE, problems);
    Expressions expressions = new Expressions(scope);
    return new TurnFlow.Phase(
        name,
        phase.readIfAny("if", expressions::truth),
        block(phase, "start"),
        phase.get("turn").isPresent() ? block(phase, "turn") : null,
        phase.readIfAny("until", expressions::truth),
        phase.readIfAny("turns", expressions::number),
        block(phase, "end"),
        phase.read(
            "then",
            node -> names.indexOf(node.oneOf("phase", names)),
            (names.indexOf(name) + 1) % names.size()));
  }

  private Block block(Fields fields, String key) {
    return scripts.block(
        fields.get(key).orElse(new Node.Sequence(List.of(), fields.spot())), scope.nested());
  }

  TurnFlow link(LastingEffects effects, Linker linker) {
    return new TurnFlow(start, setup, phases, hasPhases, scope, effects, linker);
  }

  /** The rules for players, a paragraph each. */
  List<String> howToPlay() {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(told("To start: ", start));
    paragraphs.add(
        scope.symbols().plan().format() < 2
            ? "Set-up, for each player: " + Clauses.sentences(setup.clauses())
            : told("Set-up, for each player: ", setup));
    for (TurnFlow.Phase phase : phases) {
      paragraphs.add(
          English.words(
              hasPhases
                  ? English.capital(English.spaced(phase.name()))
                      + (phase.onlyIf() == null
                          ? "."
                          : ", if " + inside(phase.onlyIf().words().sentence()) + ".")
                  : "",
              told("", phase.start()),
              phase.turn() == null
                  ? ""
                  : "On your turn: " + Clauses.sentences(phase.turn().clauses()),
              phase.until() == null
                  ? ""
                  : "This goes on until " + inside(phase.until().words().sentence()) + ".",
              phase.turns() == null
                  ? ""
                  : phase.turns().is(1)
                      ? ""
                      : "The number of turns is " + inside(phase.turns().text()) + ".",
              told("Then: ", phase.end())));
    }
    paragraphs.removeIf(String::isEmpty);
    paragraphs.replaceAll(scope.symbols()::shortened);
    return paragraphs;
  }

  private static String inside(String text) {
    return Clauses.toMe("- " + text).substring(2);
  }

  private static String told(String lead, Block block) {
    return block.clauses().isEmpty() ? "" : lead + Clauses.sentences(block.clauses());
  }
}

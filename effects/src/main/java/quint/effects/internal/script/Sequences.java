package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/**
 * A pack's named sequences. Each use is compiled in place, so that it costs nothing to run and its
 * arguments are checked with their real types.
 */
public final class Sequences {
  /** The long form of a sequence. */
  public static final List<Setting> SETTINGS =
      List.of(
          Setting.optional("takes", Setting.Type.NAMES, "The names of its arguments."),
          Setting.required("do", Setting.Type.STEPS, "Its steps."));

  private record Sequence(List<String> takes, Node steps) {}

  private final Map<String, Sequence> defined = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();
  private final List<String> running = new ArrayList<>();

  Sequences(Map<String, Node.Entry> entries, Set<String> stepNames, Problems problems) {
    entries.forEach(
        (name, entry) ->
            problems.attempt(
                () -> {
                  defined.put(
                      name,
                      new Sequence(List.of(), new Node.Sequence(List.of(), entry.key().spot())));
                  if (stepNames.contains(Vocabulary.newName(entry.key()))) {
                    throw entry
                        .key()
                        .error(
                            "\"" + name + "\" is already a step. Give the sequence another name.");
                  }
                  defined.put(name, read(entry.value(), problems));
                }));
  }

  private static Sequence read(Node node, Problems problems) {
    if (!(node instanceof Node.Mapping mapping)
        || !List.of("takes", "do")
            .contains(mapping.pairs().isEmpty() ? "" : mapping.pairs().get(0).name())) {
      return new Sequence(List.of(), node);
    }
    Fields fields = Setting.read(node, SETTINGS, problems);
    return new Sequence(
        fields.items("takes").stream().map(Vocabulary::newName).toList(), fields.require("do"));
  }

  public boolean has(String name) {
    return defined.containsKey(name);
  }

  Set<String> names() {
    return defined.keySet();
  }

  public CheckedStep call(
      Node named, List<Node.Entry> arguments, ScriptReader scripts, Scope caller) {
    String name = named.oneOf("sequence", names());
    Sequence sequence = Objects.requireNonNull(defined.get(name));
    used.add(name);
    if (running.contains(name)) {
      throw named.error(
          "these sequences run each other in a circle: "
              + String.join(" > ", running.subList(running.indexOf(name), running.size()))
              + " > "
              + name
              + ". To loop, use \"repeat\" or \"while\".");
    }
    arguments.forEach(
        argument -> argument.key().oneOf("argument of \"" + name + "\":", sequence.takes()));
    for (String wanted : sequence.takes()) {
      if (arguments.stream().noneMatch(argument -> argument.name().equals(wanted))) {
        throw named.error("the sequence \"" + name + "\" needs the argument \"" + wanted + "\"");
      }
    }
    Scope scope = caller.apart();
    Bindings stored = Bindings.of(arguments, caller, scope, true);
    Block block = compile(name, sequence, scripts, scope);
    CheckedStep.Link link = (next, linker) -> stored.before(block.before(next, linker), linker);
    return new CheckedStep(
        link,
        block.clauses().isEmpty() ? "" : block.clause(),
        (rest, restReads) -> stored.around(block.possibleBefore(rest, restReads)),
        null,
        block.isCompound(),
        null);
  }

  void checkUnused(ScriptReader scripts, SymbolTable symbols) {
    defined.forEach(
        (name, sequence) -> {
          if (used.add(name)) {
            Scope scope = Scope.open(symbols, Scope.Kind.BEFORE_TRIGGER, name);
            Scope.Binding unknown = new Scope.Binding(new Term.Unknown(), 0);
            scope.bind(Vocabulary.IT, unknown);
            sequence.takes().forEach(argument -> scope.bind(argument, unknown));
            compile(name, sequence, scripts, scope);
          }
        });
  }

  private Block compile(String name, Sequence sequence, ScriptReader scripts, Scope scope) {
    running.add(name);
    try {
      return scripts.block(sequence.steps(), scope);
    } finally {
      running.remove(name);
    }
  }
}

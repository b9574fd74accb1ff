package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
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
          Setting.optional(
                  "takes",
                  Setting.Type.TYPED_NAMES,
                  "The names of its arguments. A verb's first is a card or a player, and its amount is a number; or give each its sort, as in {victim: card, turns: number}.")
              .withWords(Verb.TYPES),
          Setting.optional(
                  "text",
                  Setting.Type.TEXT,
                  "Makes it a verb, with this rules text, such as Deal {amount} damage to {target}. The log has a line made from it.")
              .inFormat2(),
          Setting.optional(
                  "log",
                  Setting.Type.TEXT,
                  "Another line for the log, with expressions in braces; or no.")
              .inFormat2(),
          Setting.required("do", Setting.Type.STEPS, "Its steps."));

  private record Sequence(List<String> takes, Node steps, @Nullable Node text) {}

  private final Map<String, Sequence> defined = new LinkedHashMap<>();
  private final Map<String, Verb> verbs = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();
  private final List<String> running = new ArrayList<>();

  /** The names that triggers wait for, or null in format 1, which has no verbs. */
  private final @Nullable Set<String> awaited;

  Sequences(
      Map<String, Node.Entry> entries,
      Set<String> stepNames,
      @Nullable Set<String> awaited,
      Problems problems) {
    this.awaited = awaited;
    entries.forEach(
        (name, entry) ->
            problems.attempt(
                () -> {
                  defined.put(
                      name,
                      new Sequence(
                          List.of(), new Node.Sequence(List.of(), entry.key().spot()), null));
                  if (stepNames.contains(Vocabulary.newName(entry.key()))) {
                    throw entry
                        .key()
                        .error(
                            "\"" + name + "\" is already a step. Give the sequence another name.");
                  }
                  defined.put(name, read(name, entry.value(), problems));
                }));
  }

  private Sequence read(String name, Node node, Problems problems) {
    boolean isLong =
        node instanceof Node.Mapping mapping
            && !mapping.pairs().isEmpty()
            && (awaited == null ? List.of("takes", "do") : Setting.names(SETTINGS))
                .contains(mapping.pairs().get(0).name());
    Fields fields =
        Setting.read(isLong ? node : Node.Mapping.empty(node.spot()), SETTINGS, problems);
    Setting.requireFormat(fields, SETTINGS, awaited == null ? 1 : 2, problems);
    Optional<Node> typed =
        fields.get("takes").filter(takes -> awaited != null && takes instanceof Node.Mapping);
    List<String> takes =
        typed
            .<List<Node>>map(types -> types.entries().stream().<Node>map(Node.Entry::key).toList())
            .orElse(fields.items("takes"))
            .stream()
            .map(Vocabulary::newName)
            .toList();
    // Without arguments, a text alone only words the steps, so a turn's prompt can still offer
    // their cards.
    if (awaited != null
        && (awaited.contains(name)
            || fields.has("log")
            || typed.isPresent()
            || (fields.has("text") && !takes.isEmpty()))) {
      verbs.put(name, Verb.of(name, verbs.size() + 1, takes, fields));
    }
    // One that lacks its steps still has its arguments, so that its uses can be read.
    Node steps =
        isLong
            ? problems.attempt(
                () -> fields.require("do"), new Node.Sequence(List.of(), node.spot()))
            : node;
    return new Sequence(takes, steps, fields.get("text").orElse(null));
  }

  public Set<String> verbNames() {
    return verbs.keySet();
  }

  Map<String, Verb> verbs() {
    return verbs;
  }

  /** Whether the steps that are being read are a verb's. */
  boolean isInVerb() {
    return running.stream().anyMatch(verbs::containsKey);
  }

  public boolean has(String name) {
    return defined.containsKey(name);
  }

  Set<String> names() {
    return defined.keySet();
  }

  /** A use of a sequence, with what is written after its name. */
  public CheckedStep call(Node named, Node written, ScriptReader scripts, Scope caller) {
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
    Verb verb = verbs.get(name);
    List<Node.Entry> arguments =
        arguments(
            sequence,
            written,
            verb != null && verb.isAboutACard() && caller.peek(Vocabulary.IT).isPresent());
    List<String> known =
        verb == null
            ? sequence.takes()
            : Stream.concat(sequence.takes().stream(), Stream.of(Verb.SOURCE)).toList();
    arguments.forEach(argument -> argument.key().oneOf("argument of \"" + name + "\":", known));
    for (String wanted : sequence.takes()) {
      if (arguments.stream().noneMatch(argument -> argument.name().equals(wanted))) {
        throw named.error("the sequence \"" + name + "\" needs the argument \"" + wanted + "\"");
      }
    }
    Scope scope = caller.apart();
    if (verb != null) {
      scripts.note(
          name,
          key ->
              arguments.stream()
                  .filter(argument -> argument.name().equals(key))
                  .map(Node.Entry::value)
                  .findAny(),
          true,
          caller);
      return new VerbCall(verb, arguments, caller, scope, named.spot())
          .around(compile(name, sequence, scripts, scope), scripts.playing());
    }
    Bindings stored = Bindings.of(arguments, caller, scope, true);
    Block block = compile(name, sequence, scripts, scope);
    CheckedStep.Link link = (next, linker) -> stored.before(block.before(next, linker), linker);
    Node text = sequence.text();
    return new CheckedStep(
        link,
        text != null
            ? English.small(text.text().strip().replaceFirst("\\.$", ""))
            : block.clauses().isEmpty() ? "" : block.clause(),
        (rest, restReads) -> stored.around(block.possibleBefore(rest, restReads)),
        null,
        text == null && block.isCompound(),
        stored.stores().isEmpty() ? block.openingCard().orElse(null) : null);
  }

  /**
   * In format 2, a value alone is the last argument, and a verb is done to "it" unless it is told
   * otherwise.
   */
  private List<Node.Entry> arguments(Sequence sequence, Node written, boolean mayTakeIt) {
    List<String> takes = sequence.takes();
    List<Node.Entry> arguments =
        new ArrayList<>(
            awaited != null
                    && !takes.isEmpty()
                    && written instanceof Node.Scalar
                    && !written.isBlank()
                ? List.of(
                    new Node.Entry(
                        new Node.Scalar(takes.get(takes.size() - 1), false, written.spot()),
                        written))
                : written.entries());
    if (mayTakeIt
        && arguments.stream().noneMatch(argument -> argument.name().equals(takes.get(0)))) {
      arguments.add(Node.Entry.of(takes.get(0), Vocabulary.IT, written.spot()));
    }
    return arguments;
  }

  void checkUnused(ScriptReader scripts, SymbolTable symbols) {
    defined.forEach(
        (name, sequence) -> {
          if (used.add(name)) {
            Scope scope = Scope.open(symbols, Scope.Kind.BEFORE_TRIGGER, name);
            Scope.Binding unknown = new Scope.Binding(new Term.Unknown(), 0);
            scope.bind(Vocabulary.IT, unknown);
            if (verbs.containsKey(name)) {
              scope.bind(Verb.SOURCE, unknown);
            }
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

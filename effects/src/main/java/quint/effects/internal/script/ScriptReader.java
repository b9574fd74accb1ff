package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Origin;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** Reads lists of steps, noting every problem in them. One instance serves a whole pack. */
public final class ScriptReader {
  private static final int MAX_LINES = 200_000;
  private static final int MAX_NESTING = 100;

  private final KnownSteps known;
  private final Sequences sequences;
  private final LastingEffects effects;
  private final Playing playing = new Playing();
  private final Problems problems;
  private final int format;
  private final Set<String> pluginsUsed = new TreeSet<>();
  private final Set<TriggerTime> awaited = EnumSet.noneOf(TriggerTime.class);
  private int lines;
  private int nesting;
  private int mentions;
  private int goalChecks;
  private int actions;
  private int uses;
  private boolean inCost;

  /** Whether the steps are those of a format 2 card that is played or used, even in response. */
  private boolean played;

  private boolean aiming;
  private boolean checkingUnused;
  private @Nullable Condition goal;
  private @Nullable Scoring scoring;
  private @Nullable SecretChoices secret;
  private @Nullable List<NotedStep> noted;
  private final List<String> within = new ArrayList<>();

  public ScriptReader(
      Map<String, Node.Entry> sequences,
      Set<String> awaitedNames,
      LastingEffects effects,
      List<StepKind> builtIn,
      List<StepKind> plugins,
      int format,
      Problems problems) {
    this.format = format;
    this.known = new KnownSteps(builtIn, plugins, sequences.keySet(), format, problems);
    this.sequences =
        new Sequences(sequences, known.names(), format > 1 ? awaitedNames : null, problems);
    this.effects = effects;
    this.problems = problems;
  }

  /** The steps of a list, whose names are added to the scope. */
  public Block block(Node node, Scope scope) {
    return secretly(null, node, scope);
  }

  /** The same, for steps that are one player's secret choices if {@code choices} is given. */
  public Block secretly(@Nullable SecretChoices choices, Node node, Scope scope) {
    SecretChoices outer = secret;
    secret = choices;
    scope.setSecret(choices != null);
    try {
      return new Block(read(node, scope), 0);
    } finally {
      secret = outer;
      scope.setSecret(outer != null);
    }
  }

  /**
   * Reads a card's script, and lists what it does apart from its costs and the insides of verbs.
   */
  public <T> T noting(List<NotedStep> steps, Supplier<T> reader) {
    noted = steps;
    try {
      return reader.get();
    } finally {
      noted = null;
    }
  }

  void note(String name, Function<String, Optional<Node>> settings, boolean isVerb, Scope scope) {
    if (noted != null && !sequences.isInVerb() && (!inCost || name.startsWith("choose-"))) {
      noted.add(
          new NotedStep(
              name,
              settings,
              isVerb,
              scope.kind() != Scope.Kind.CARD && !played,
              List.copyOf(within)));
    }
  }

  /** A cost and then the steps that it pays for, which see its names. */
  Block costing(Node cost, Node steps, Scope scope) {
    inCost = true;
    List<Block.Line> all = read(cost, scope);
    inCost = false;
    int costs = all.size();
    played = true;
    all.addAll(read(steps, scope));
    played = false;
    return new Block(all, costs);
  }

  /** Whether the steps that are being read are a cost, which must be paid in full. */
  public boolean isInCost() {
    return inCost;
  }

  /** Reads what a step holds that is a script of its own, such as a lasting effect. */
  <T> T apart(Supplier<T> reader) {
    boolean outer = inCost;
    inCost = false;
    try {
      return reader.get();
    } finally {
      inCost = outer;
    }
  }

  /** A number for something that can be done once a turn: see {@link StepContext#noteUse}. */
  public int newUse() {
    return ++uses;
  }

  public Playing playing() {
    return playing;
  }

  /** Whether a played card may have to wait in a pile of its own, once all the scripts are read. */
  public boolean cardsWait() {
    return format > 1 && playing.waits(awaited.contains(TriggerTime.BEFORE_PLAY));
  }

  /** Present while the steps that are being read are secret choices. */
  public Optional<SecretChoices> secretChoices() {
    return Optional.ofNullable(secret);
  }

  /** Reads an option of a "choose-action". */
  public Block inAction(Supplier<Block> option) {
    actions++;
    try {
      return option.get();
    } finally {
      actions--;
    }
  }

  /** Reads an action of a free-order turn, whose choices offer only what it can go on with. */
  public Block aiming(Supplier<Block> action) {
    boolean outer = aiming;
    aiming = true;
    try {
      return inAction(action);
    } finally {
      aiming = outer;
    }
  }

  public boolean isInAction() {
    return actions > 0 || checkingUnused;
  }

  /**
   * What follows an action, or a round of a loop, in this scope. Within a card's ability, nothing.
   */
  public CheckedStep.Link afterAnAction(Scope scope) {
    return scope.kind() == Scope.Kind.GAME && !sequences.isInVerb()
        ? (next, linker) -> linker.betweenActions(next)
        : CheckedStep.Link.NOTHING;
  }

  /**
   * Whether the steps are those of a sequence that nothing runs, so that their place is unknown.
   */
  public boolean isCheckingUnused() {
    return checkingUnused;
  }

  private List<Block.Line> read(Node node, Scope scope) {
    int outerNeeds = scope.needs();
    int outerReads = scope.reads();
    List<Block.Line> read = new ArrayList<>();
    nesting++;
    for (Node item : node.items()) {
      if (++lines > MAX_LINES || nesting > MAX_NESTING) {
        problems.add(
            item.spot()
                .problem(
                    lines > MAX_LINES
                        ? "this pack is too big: the limit is 200,000 steps, counting each use of a sequence"
                        : "steps are nested too deeply here: the limit is "
                            + MAX_NESTING
                            + " levels, counting sequences"));
        problems.throwIfAny();
      }
      int before = read.size();
      scope.setNeeds(0);
      scope.setReads(0);
      problems.attempt(() -> read.add(line(item, scope)));
      outerReads |= scope.reads();
      if (read.size() == before) {
        bindUnknown(item, scope);
      }
    }
    nesting--;
    scope.setNeeds(outerNeeds);
    scope.setReads(outerReads);
    return read;
  }

  /** Checks the sequences that nothing runs, as far as that can be done without their arguments. */
  public void checkUnusedSequences(SymbolTable symbols) {
    checkingUnused = true;
    sequences.checkUnused(this, symbols);
  }

  public List<String> pluginsUsed() {
    return List.copyOf(pluginsUsed);
  }

  /** What the scripts that have been read so far use. */
  public Set<Linker.Feature> features(SymbolTable symbols) {
    Set<Linker.Feature> used = EnumSet.noneOf(Linker.Feature.class);
    if (!effects.all().isEmpty()) {
      used.add(Linker.Feature.LASTING_EFFECTS);
    }
    if (effects.hasSkippedTurn()) {
      used.add(Linker.Feature.SKIPPED_TURNS);
    }
    if (format > 1 && symbols.cardsChange()) {
      used.add(Linker.Feature.LAST_KNOWN);
    }
    if (cardsWait()) {
      used.add(Linker.Feature.WAITING_CARDS);
    }
    if (symbols.playsAreRead()) {
      used.add(Linker.Feature.PLAYED_CARDS);
    }
    return used;
  }

  /** The times that the triggers read so far wait for. */
  public Set<TriggerTime> awaited() {
    return awaited;
  }

  public Problems problems() {
    return problems;
  }

  public Sequences sequences() {
    return sequences;
  }

  public LastingEffects effects() {
    return effects;
  }

  public ChoiceMention newMention(String plainPronoun, String pronoun, @Nullable String phrase) {
    return new ChoiceMention(mentions++, plainPronoun, pronoun, phrase);
  }

  /** Sets the condition under which the player called "my" has won, if the pack has one. */
  public void setGoal(@Nullable Condition reached) {
    goal = reached;
  }

  /** That condition, for a step that checks it. */
  public Condition checkGoal(SourcePosition step) {
    if (goal == null) {
      throw step.error(
          "there is nothing to check: the pack's goal has no \"when\" or \"board-is\"");
    }
    goalChecks++;
    return goal;
  }

  /** The goal's scoring, or else that of the first step that has one. */
  public @Nullable Scoring scoring() {
    return scoring;
  }

  public void offerScoring(Scoring offered) {
    scoring = scoring == null ? offered : scoring;
  }

  private Block.Line line(Node item, Scope scope) {
    List<Node.Entry> entries = KnownSteps.entriesOf(item);
    Node.Entry head =
        entries.stream()
            .filter(entry -> known.names().contains(entry.name()) || sequences.has(entry.name()))
            .findFirst()
            .orElseThrow(() -> known.unknown(entries.get(0).key(), sequences));
    if (secret != null && !SecretChoices.STEPS.contains(head.name())) {
      throw head.key().error("only choices can be made in secret. Put this step under \"then\".");
    }
    int checksBefore = goalChecks;
    StepKind kind = known.kind(head.name());
    CheckedStep step;
    if (kind != null) {
      Fields settings = known.settings(kind, head, entries);
      note(head.name(), settings::get, false, scope);
      within.add(head.name());
      try {
        step = kind.compiler().apply(new WrittenStep(this, scope, head.key().spot(), settings));
      } finally {
        within.remove(within.size() - 1);
      }
    } else if (entries.size() == 1) {
      step = sequences.call(head.key(), head.value(), this, scope);
    } else {
      throw item.error(
          "each step needs a dash of its own, and a sequence's arguments go in braces after its name");
    }
    if (inCost) {
      step = step.asCost(head.name().startsWith("choose-"));
    }
    if (format > 1
        && scope.kind() == Scope.Kind.GAME
        && (nesting == 1 || (head.name().equals("play-card") && !sequences.isInVerb()))) {
      step = step.followedBy((next, linker) -> linker.checkRules(next));
    }
    if (known.isPlugin(head.name())) {
      pluginsUsed.add(head.name());
    }
    SourcePosition spot = head.key().spot();
    return new Block.Line(
        step,
        scope.needs(),
        scope.reads(),
        new Origin(spot.file(), spot.line(), spot.column(), head.name()),
        goalChecks > checksBefore,
        inCost || aiming);
  }

  /** Keeps one mistake from being reported again by every step that uses its result. */
  private static void bindUnknown(Node item, Scope scope) {
    Scope.Binding unknown = new Scope.Binding(new Term.Unknown(), 0);
    scope.bind(Vocabulary.IT, unknown);
    if (scope.symbols().plan().format() > 1) {
      Stream.concat(
              Stream.of("number", "pile", "chosen-player"),
              scope.symbols().plan().attributes().keySet().stream().map(name -> "chosen-" + name))
          .filter(name -> scope.peek(name).isEmpty())
          .forEach(name -> scope.bind(name, unknown));
    }
    for (Node.Entry entry :
        item instanceof Node.Mapping mapping ? mapping.pairs() : List.<Node.Entry>of()) {
      for (Node.Entry inner :
          entry.value() instanceof Node.Mapping mapping ? mapping.pairs() : List.of(entry)) {
        if (entry.name().equals("let")) {
          scope.bind(inner.name(), unknown);
        } else if (inner.name().equals("as") && inner.value() instanceof Node.Scalar name) {
          scope.bind(name.name(), unknown);
        }
      }
    }
  }
}

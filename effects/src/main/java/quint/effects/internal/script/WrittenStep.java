package quint.effects.internal.script;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.ReadOnlyTable;

/** One step as a pack has it, with the ways to read its settings. */
public final class WrittenStep {
  public static final Setting CARD =
      Setting.optional(
          "card", Setting.Type.CARDS, "Which card or cards. Left out, the latest chosen.");
  public static final Setting WHERE =
      Setting.optional("where", Setting.Type.CONDITION, "Only the cards for which this holds.");
  public static final Setting AS =
      Setting.optional("as", Setting.Type.NAME, "A name for the result, for later steps.");
  public static final Setting DO = Setting.required("do", Setting.Type.STEPS, "The steps.");

  private final ScriptReader scripts;
  private final Scope scope;
  private final SourcePosition spot;
  private final Fields fields;
  private @Nullable Term subject;

  WrittenStep(ScriptReader scripts, Scope scope, SourcePosition spot, Fields fields) {
    this.scripts = scripts;
    this.scope = scope;
    this.spot = spot;
    this.fields = fields;
  }

  public ScriptReader scripts() {
    return scripts;
  }

  public Scope scope() {
    return scope;
  }

  public SourcePosition spot() {
    return spot;
  }

  public Fields fields() {
    return fields;
  }

  public Expressions expressions() {
    return new Expressions(scope);
  }

  public Optional<Node> get(String key) {
    return fields.get(key);
  }

  public Node require(String key) {
    return fields.require(key);
  }

  public Optional<Term.Num> number(String key) {
    return get(key).map(expressions()::number);
  }

  /** The players that a setting names. Format 1 has only the setting's few words for them. */
  public Optional<PlayerRef> players(Setting setting) {
    return get(setting.name())
        .map(
            node -> {
              if (scope.symbols().plan().format() < 2) {
                setting.word(node);
              }
              return expressions()
                  .players(
                      node.name().equals("both")
                          ? new Node.Scalar("any", false, node.spot())
                          : node);
            });
  }

  /** The cards that the step acts on, narrowed by its filter. */
  public Term.Many cards() {
    Term named = subject();
    // A stand-in for the result of a broken step lets this one's other settings be checked too.
    return narrowed(
        named instanceof Term.Unknown
            ? new Term.Many((OneCard) game -> ReadOnlyTable.NONE, NounPhrase.named("it"))
            : Expressions.asMany(named, get("card").map(Node::spot).orElse(spot)));
  }

  /** The one card that the step acts on. */
  public Term.One card() {
    return Expressions.asOne(subject(), get("card").map(Node::spot).orElse(spot));
  }

  /** What the step's "card" setting names, or else the latest choice. */
  public Term subject() {
    if (subject == null) {
      subject = readSubject();
    }
    return subject;
  }

  private Term readSubject() {
    return get("card")
        .map(expressions()::term)
        .or(() -> scope.use(Vocabulary.IT))
        .orElseThrow(
            () ->
                spot.error(
                    "nothing has been chosen before this step, so say which card it acts on, as in \"card: this\""));
  }

  public Term.Many narrowed(Term.Many cards) {
    return get("where").map(filter -> expressions().filtered(cards, filter)).orElse(cards);
  }

  /** A nested list of steps, which may be left out. */
  public Block block(String key) {
    return scripts.block(get(key).orElse(new Node.Sequence(List.of(), spot)), nested());
  }

  /**
   * The scope for a nested list. In a secret choice it runs later, when the others' bits still
   * matter.
   */
  public Scope nested() {
    return scripts.secretChoices().isPresent()
        ? scope.nested().afterSecretChoices()
        : scope.nested();
  }

  /** The name under "as". */
  public Optional<String> name() {
    return get("as").map(Vocabulary::newName);
  }

  /**
   * Lets later steps use a result by its name under "as", and by a standing name.
   *
   * @param bit the step's own bit, if it may find nothing to choose
   */
  public void bind(Term result, int bit, @Nullable String standingName) {
    Scope.Binding binding = new Scope.Binding(result, scope.needs() | bit);
    name().ifPresent(name -> scope.bind(name, binding));
    if (standingName != null) {
      scope.bind(standingName, binding);
    }
  }
}

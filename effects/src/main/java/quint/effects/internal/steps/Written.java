package quint.effects.internal.steps;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.Noun;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Spot;
import quint.engine.internal.Cells;

/** One step as a pack has it, with the ways to read its settings. */
public final class Written {
  static final Setting CARD =
      Setting.optional(
          "card", Setting.Type.CARDS, "Which card or cards. Left out, the latest chosen.");
  static final Setting WHERE =
      Setting.optional("where", Setting.Type.CONDITION, "Only the cards for which this holds.");
  static final Setting AS =
      Setting.optional("as", Setting.Type.NAME, "A name for the result, for later steps.");
  static final Setting DO = Setting.required("do", Setting.Type.STEPS, "The steps.");

  private final Scripts scripts;
  private final Scope scope;
  private final Spot spot;
  private final Fields fields;

  Written(Scripts scripts, Scope scope, Spot spot, Fields fields) {
    this.scripts = scripts;
    this.scope = scope;
    this.spot = spot;
    this.fields = fields;
  }

  Scripts scripts() {
    return scripts;
  }

  Scope scope() {
    return scope;
  }

  Spot spot() {
    return spot;
  }

  Fields fields() {
    return fields;
  }

  Expressions expressions() {
    return new Expressions(scope);
  }

  Optional<Node> get(String key) {
    return fields.get(key);
  }

  Node require(String key) {
    return fields.require(key);
  }

  Optional<Term.Num> number(String key) {
    return get(key).map(expressions()::number);
  }

  /** The cards that the step acts on, narrowed by its filter. */
  Term.Many cards() {
    Term subject = subject();
    // A stand-in for the result of a broken step lets this one's other settings be checked too.
    return narrowed(
        subject instanceof Term.Unknown
            ? new Term.Many((OneCard) run -> Cells.NONE, Noun.named("it"))
            : Expressions.asMany(subject, get("card").map(Node::spot).orElse(spot)));
  }

  /** The one card that the step acts on. */
  Term.One card() {
    return Expressions.asOne(subject(), get("card").map(Node::spot).orElse(spot));
  }

  /** What the step's "card" setting names, or else the latest choice. */
  Term subject() {
    return get("card")
        .map(expressions()::term)
        .or(() -> scope.use(Vocabulary.IT))
        .orElseThrow(
            () ->
                spot.error(
                    "nothing has been chosen before this step, so say which card it acts on, as in \"card: this\""));
  }

  Term.Many narrowed(Term.Many cards) {
    return get("where").map(filter -> expressions().filtered(cards, filter)).orElse(cards);
  }

  /** A nested list of steps, which may be left out. */
  Block block(String key) {
    return scripts.block(get(key).orElse(new Node.Sequence(List.of(), spot)), scope.nested());
  }

  /** The name under "as". */
  Optional<String> name() {
    return get("as").map(Vocabulary::newName);
  }

  /**
   * Lets later steps use a result by its name under "as", and by a standing name.
   *
   * @param bit the step's own bit, if it may find nothing to choose
   */
  void bind(Term result, int bit, @Nullable String standingName) {
    Scope.Binding binding = new Scope.Binding(result, scope.needs() | bit);
    name().ifPresent(name -> scope.bind(name, binding));
    if (standingName != null) {
      scope.bind(standingName, binding);
    }
  }
}

package quint.effects.internal.expression;

import java.util.Objects;
import java.util.stream.Stream;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.CounterRule;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/** Reads the names of what "set", "change" and "pay" can write, and the values for them. */
public final class Variables {
  private final Expressions expressions;
  private final SymbolTable symbols;

  /** Something that can be written. */
  public sealed interface Variable {}

  /** The counters that a name such as {@code my.points} or {@code trump} stands for. */
  public record Counters(Term.Many cards, CounterRule rule, boolean isOne) implements Variable {}

  /** One number of some cards, such as {@code it.wounds}. */
  public record OfCards(Term.Many cards, Constant constant, CardNumber number)
      implements Variable {}

  /**
   * An argument of the verb that a trigger is about, such as {@code event.amount}.
   *
   * @param offset where it lies after {@link Trigger#SUBJECT_CELL}
   */
  public record Argument(String name, int offset, boolean isCard) implements Variable {
    /** Where it lies on the stack, or 0 for a response that is played in answer to nothing. */
    public int cell(StepContext game) {
      return game.local(Trigger.SUBJECT_CELL) == 0 ? 0 : game.local(Trigger.SUBJECT_CELL) + offset;
    }

    public OneCard card() {
      return game -> cell(game) == 0 ? ReadOnlyTable.NONE : game.cardAt(cell(game));
    }

    public int number(StepContext game) {
      return cell(game) == 0 ? 0 : game.cell(cell(game));
    }
  }

  public Variables(Expressions expressions) {
    this.expressions = expressions;
    this.symbols = expressions.scope().symbols();
  }

  public Variable named(Node node) {
    Syntax syntax = Expressions.parse(node);
    Syntax owner = syntax instanceof Syntax.Member member ? member.owner() : null;
    String id =
        syntax instanceof Syntax.Member member
            ? member.name()
            : syntax instanceof Syntax.Name name ? name.name() : "";
    if (owner instanceof Syntax.Name name && name.name().equals("event")) {
      Argument argument = expressions.scope().arguments().get(id);
      if (argument == null || expressions.scope().kind() != Scope.Kind.BEFORE_TRIGGER) {
        throw node.error(
            "only an argument of one of the pack's verbs can be changed, in a \"before\" trigger or response on that verb");
      }
      return argument;
    }
    int kind = symbols.indexOf(id);
    boolean counter = kind >= 0 && symbols.face(kind).role() == CardKind.Role.COUNTER;
    Constant constant = symbols.constant(id).orElse(null);
    Term whose = owner == null ? PlayerRef.TABLE : expressions.term(owner);
    if (constant != null && !(counter && whose instanceof PlayerRef)) {
      return ofCards(node, id, whose, constant);
    } else if (!counter) {
      throw node.error(
          Names.unknown(
                  "counter",
                  id.isEmpty() ? node.text() : id,
                  Stream.concat(
                          symbols.plan().counters().keySet().stream(),
                          symbols.plan().cardNumbers().keySet().stream())
                      .toList())
              + (id.equals("value")
                  ? " For a card's value, use \"change-value\" or \"set-value\"."
                  : " Counters are declared under \"counters\"."));
    }
    PlayerRef side = owner == null ? PlayerRef.TABLE : expressions.players(owner);
    TablePlan.Counter declared = symbols.plan().counter(id);
    if (declared.shared() != (side.form() == PlayerRef.Form.TABLE)) {
      throw node.error(
          declared.shared()
              ? Names.quote(id) + " is shared, so write it alone"
              : "say whose " + id + " this is, as in my." + id);
    }
    return new Counters(
        Expressions.asMany(new PlayerNames(expressions).cards(side, kind), node.spot()),
        declared.rule(),
        !side.isSeveral());
  }

  private static OfCards ofCards(Node node, String id, Term whose, Constant constant) {
    if (whose instanceof PlayerRef) {
      throw node.error(
          "say which card's " + id + " this is, as in it." + id + " or my.board." + id);
    }
    return new OfCards(
        Expressions.asMany(whose, node.spot()),
        constant,
        constant
            .number()
            .orElseThrow(
                () -> node.error("a card's " + id + " can't be changed. Use \"transform\".")));
  }

  /** What a counter of this sort can be set to, as the number that it then holds. */
  public Term.Num valueFor(CounterRule rule, Node node) {
    return switch (rule.type()) {
      case NUMBER -> expressions.number(node);
      case YES_OR_NO -> {
        Term.Truth truth = expressions.truth(node);
        yield Term.Num.of(
            truth.condition().asNumber(),
            truth.words().sentence().matches("yes|no")
                ? truth.words().sentence()
                : "whether " + truth.words().sentence());
      }
      case PLAYER -> {
        PlayerRef player = expressions.player(node);
        yield Term.Num.of(game -> PlayerRef.toNumber(player.player(game)), player.name());
      }
      case ATTRIBUTE -> {
        Term.Num value = expressions.number(node);
        boolean workedOut = value.attribute() == null && value.constant() == null;
        if (!workedOut
            && !Objects.equals(value.attribute(), rule.attribute())
            && !value.is(Attribute.NONE)) {
          throw Expressions.mismatch(
              English.a(Objects.requireNonNull(rule.attribute()).name()), value, node.spot());
        }
        yield value;
      }
    };
  }
}

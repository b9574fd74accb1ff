package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import quint.effects.BadInput;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.EventCard;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Evaluates the named expressions of a "let", or a sequence's arguments, into locals. */
public record Bindings(List<Consumer<StepContext>> stores) implements CheckedStep.Link {
  private static final int LONGEST_TOLD = 200;

  /**
   * Evaluates expressions in one scope and names them in another.
   *
   * @param keepsCollections whether a collection stays one, instead of becoming its present cards
   */
  public static Bindings of(
      List<Node.Entry> entries, Scope from, Scope into, boolean keepsCollections) {
    List<Consumer<StepContext>> stores = new ArrayList<>();
    for (Node.Entry entry : entries) {
      String name = Vocabulary.newName(entry.key());
      Term term = read(entry.value(), from, keepsCollections);
      boolean collection = term instanceof Term.Many many && many.cards() instanceof PileRef;
      boolean counter = term instanceof Term.One one && one.nature() == Term.Nature.COUNTER;
      Term value =
          counter && !keepsCollections && from.symbols().plan().format() > 1
              ? Expressions.asNumber(term, entry.value().spot())
              : term;
      Term named =
          collection && keepsCollections ? term : store(value, English.spaced(name), from, stores);
      into.bind(name, new Scope.Binding(named, from.needs()));
    }
    return new Bindings(stores);
  }

  private static Term read(Node value, Scope scope, boolean isArgument) {
    Expressions expressions = new Expressions(scope);
    try {
      return expressions.term(value);
    } catch (BadInput noExpression) {
      if (!isArgument || scope.symbols().plan().format() < 2) {
        throw noExpression;
      }
      return new Term.Text(Template.read(value, expressions), noExpression);
    }
  }

  @Override
  public Step before(Step next, Linker linker) {
    return stores.isEmpty()
        ? next
        : linker.doing(stores.size() == 1 ? stores.get(0) : this::store, next);
  }

  /** Tests a condition that uses the names, in advance. */
  public Condition around(Condition test) {
    return stores.isEmpty()
        ? test
        : game -> {
          int height = game.top();
          store(game);
          boolean holds = test.holds(game);
          game.dropTo(height);
          return holds;
        };
  }

  private void store(StepContext game) {
    stores.forEach(store -> store.accept(game));
  }

  /** Rules text spells out what a name stands for, unless that text has grown too long. */
  private static String told(String text, String name) {
    return text.length() > LONGEST_TOLD ? "the " + name : text;
  }

  private static Term store(
      Term term, String name, Scope scope, List<Consumer<StepContext>> stores) {
    int local = scope.newLocal();
    if (term instanceof Term.Num number && number.constant() == null) {
      stores.add(game -> game.setLocal(local, number.formula().of(game)));
      return Term.Num.of(game -> game.local(local), told(number.text(), name))
          .of(number.attribute());
    } else if (term instanceof Term.Truth truth) {
      stores.add(game -> game.setLocal(local, truth.condition().holds(game) ? 1 : 0));
      return new Term.Truth(
          game -> game.local(local) == 1,
          truth.words().sentence().length() > LONGEST_TOLD
              ? ConditionText.of(name, "not " + name)
              : truth.words());
    } else if (term instanceof Term.One one && one.nature() != Term.Nature.KIND) {
      stores.add(game -> game.setLocalCard(local, one.card().card(game)));
      OneCard stored = new StoredResults.Local(local, scope.needs());
      return new Term.One(
          one.card() instanceof EventCard ? scope.sinceEvent(stored) : stored,
          told(one.text(), name),
          one.nature());
    } else if (term instanceof PlayerRef players && scope.symbols().plan().format() > 1) {
      stores.add(
          game ->
              game.setLocal(
                  local, players.isSeveral() ? players.bits(game) : players.player(game)));
      return players.isSeveral()
          ? PlayerRef.several(game -> game.local(local), "the " + name)
          : PlayerRef.one(game -> game.local(local), "the " + name);
    } else if (term instanceof Term.Sets sets) {
      return store(
          new Term.Many(sets.sets().cards(), NounPhrase.named("the " + sets.text())),
          name,
          scope,
          stores);
    } else if (term instanceof Term.Many many) {
      stores.add(game -> many.cards().store(game, local));
      return StoredResults.many(local, scope.needs(), told(many.noun().all(), name));
    }
    return term;
  }
}

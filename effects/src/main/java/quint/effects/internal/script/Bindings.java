package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.EventCard;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.Frames;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** Evaluates the named expressions of a "let", or a sequence's arguments, into locals. */
public record Bindings(List<Consumer<Run>> stores) implements CheckedStep.Link {
  private static final int LONGEST_TOLD = 200;

  /**
   * Evaluates expressions in one scope and names them in another.
   *
   * @param keepsCollections whether a collection stays one, instead of becoming its present cards
   */
  public static Bindings of(
      List<Node.Entry> entries, Scope from, Scope into, boolean keepsCollections) {
    List<Consumer<Run>> stores = new ArrayList<>();
    for (Node.Entry entry : entries) {
      String name = Vocabulary.newName(entry.key());
      Term term = new Expressions(from).term(entry.value());
      boolean collection = term instanceof Term.Many many && many.cards() instanceof Area;
      Term named =
          collection && keepsCollections ? term : store(term, English.spaced(name), from, stores);
      into.bind(name, new Scope.Binding(named, from.needs()));
    }
    return new Bindings(stores);
  }

  @Override
  public Step before(Step next, Linker linker) {
    return stores.isEmpty() ? next : linker.doing(this::store, next);
  }

  /** Tests a condition that uses the names, in advance. */
  public Condition around(Condition test) {
    return stores.isEmpty()
        ? test
        : run -> {
          int height = run.top();
          store(run);
          boolean holds = test.holds(run);
          run.dropTo(height);
          return holds;
        };
  }

  private void store(Run run) {
    stores.forEach(store -> store.accept(run));
  }

  /** A name is told as what it stands for, unless names built on names have made that long. */
  private static String told(String text, String name) {
    return text.length() > LONGEST_TOLD ? "the " + name : text;
  }

  private static Term store(Term term, String name, Scope scope, List<Consumer<Run>> stores) {
    int local = scope.newLocal();
    if (term instanceof Term.Num number && number.constant() == null) {
      stores.add(run -> run.setLocal(local, number.formula().of(run)));
      return Term.Num.of(run -> run.local(local), told(number.text(), name));
    } else if (term instanceof Term.Truth truth) {
      stores.add(run -> run.setLocal(local, truth.condition().holds(run) ? 1 : 0));
      return new Term.Truth(
          run -> run.local(local) == 1,
          truth.claim().sentence().length() > LONGEST_TOLD
              ? Claim.of(name, "not " + name)
              : truth.claim());
    } else if (term instanceof Term.One one && one.nature() != Term.Nature.KIND) {
      stores.add(run -> run.setLocal(local, Frames.cellOf(one.card().card(run))));
      OneCard stored = Results.one(local, scope.needs(), one.text()).card();
      return new Term.One(
          one.card() instanceof EventCard ? scope.sinceEvent(stored) : stored,
          told(one.text(), name),
          one.nature());
    } else if (term instanceof Term.Many many) {
      stores.add(run -> many.cards().store(run, local));
      return Results.many(local, scope.needs(), told(many.noun().all(), name));
    }
    return term;
  }
}

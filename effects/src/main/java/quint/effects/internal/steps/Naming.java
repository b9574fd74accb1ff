package quint.effects.internal.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Mention;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.Frames;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** The steps that give names to results, and that run sequences by name. */
final class Naming {
  static final StepKind LET =
      new StepKind(
          "let",
          "Names numbers, cards or conditions as they are now, for later steps.",
          List.of(
              Setting.required("names", Setting.Type.BINDINGS, "Each name, with its expression.")),
          """
      - let: {held: count(my.hand)}
      - discard: my.hand
      - draw: held
      """,
          Naming::compileLet);

  static final StepKind RUN =
      new StepKind(
          "run",
          "Runs one of the pack's sequences. Its name alone does the same, with any arguments in braces after it.",
          List.of(
              Setting.required("sequence", Setting.Type.NAME, "The sequence's name."),
              Setting.optional("with", Setting.Type.BINDINGS, "Its arguments.")),
          """
      - run: refill-hand
      """,
          step ->
              step.scripts()
                  .sequences()
                  .call(
                      step.require("sequence"),
                      step.get("with").map(Node::entries).orElse(List.of()),
                      step.scripts(),
                      step.scope()));

  private static final int LONGEST_TOLD = 200;

  private Naming() {}

  /** The work of evaluating some named expressions into locals. */
  record Stored(List<Consumer<Run>> stores) implements Action.Link {
    @Override
    public Step before(Step next, Linker linker) {
      return stores.isEmpty() ? next : linker.doing(this::store, next);
    }

    /** Tests a condition that uses the names, in advance. */
    Condition around(Condition test) {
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
  }

  private static Action compileLet(Written step) {
    List<Node.Entry> names = step.require("names").entries();
    Stored stored = bind(names, step.scope(), step.scope(), false);
    Action.Opening opening = (rest, restNeeds) -> stored.around(rest);
    Optional<Scope.Binding> only =
        names.size() == 1 ? step.scope().peek(names.get(0).name()) : Optional.empty();
    if (only.isPresent()
        && only.get().term() instanceof Term.One one
        && one.text().startsWith("a random ")) {
      // Told afresh at each use, one random card would read as several.
      String name = English.named(names.get(0).name(), "card");
      step.scope()
          .bind(
              names.get(0).name(),
              new Scope.Binding(new Term.One(one.card(), name, one.nature()), only.get().needs()));
      return Action.of("pick " + one.text() + " (" + name + ")", stored).opening(opening);
    }
    if (only.isEmpty()
        || !(only.get().term() instanceof Term.Num number)
        || number.constant() != null) {
      return Action.of("", stored).opening(opening);
    }
    // What the number was worked out from may change before it is used, so it is told as X.
    Mention mention = step.scripts().newMention("X", number.text());
    step.scope()
        .bind(
            names.get(0).name(),
            new Scope.Binding(
                Term.Num.of(number.formula(), mention.placeholder()), only.get().needs()));
    return Action.of("let X be " + number.text(), stored).opening(opening).mentioned(mention);
  }

  /**
   * Evaluates expressions in one scope and names them in another.
   *
   * @param keepsCollections whether a collection stays one, instead of becoming its present cards
   */
  static Stored bind(List<Node.Entry> entries, Scope from, Scope into, boolean keepsCollections) {
    List<Consumer<Run>> stores = new ArrayList<>();
    for (Node.Entry entry : entries) {
      String name = Vocabulary.newName(entry.key());
      Term term = new Expressions(from).term(entry.value());
      boolean collection = term instanceof Term.Many many && many.cards() instanceof Area;
      Term named =
          collection && keepsCollections ? term : store(term, English.spaced(name), from, stores);
      into.bind(name, new Scope.Binding(named, from.needs()));
    }
    return new Stored(stores);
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
      return new Term.One(
          Results.one(local, scope.needs(), one.text()).card(),
          told(one.text(), name),
          one.nature());
    } else if (term instanceof Term.Many many) {
      stores.add(run -> many.cards().store(run, local));
      return Results.many(local, scope.needs(), told(many.noun().all(), name));
    }
    return term;
  }
}

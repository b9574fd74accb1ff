package quint.effects.internal.steps.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Bindings;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Node;

/** The steps that give names to results, and that run sequences by name. */
public final class Naming {
  public static final StepKind LET =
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

  public static final StepKind RUN =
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
                      step.get("with").orElse(Node.Mapping.empty(step.spot())),
                      step.scripts(),
                      step.scope()));

  private Naming() {}

  private static CheckedStep compileLet(WrittenStep step) {
    List<Node.Entry> names = step.require("names").entries();
    Bindings stored = Bindings.of(names, step.scope(), step.scope(), false);
    CheckedStep.Opening opening = (rest, restReads) -> stored.around(rest);
    Optional<Scope.Binding> only =
        names.size() == 1 ? step.scope().peek(names.get(0).name()) : Optional.empty();
    if (only.isEmpty()
        || !(only.get().term() instanceof Term.Num number)
        || number.constant() != null) {
      List<String> clauses = new ArrayList<>(List.of(lettered(names, step.scope())));
      names.forEach(name -> clauses.add(noted(name.name(), step.scope())));
      clauses.removeIf(String::isEmpty);
      return CheckedStep.of(String.join(", and ", clauses), stored).opening(opening);
    }
    // What the number was worked out from may change before it is used, so it is told as X.
    ChoiceMention mention = step.scripts().newMention("X", "X", number.text());
    step.scope()
        .bind(
            names.get(0).name(),
            new Scope.Binding(
                Term.Num.of(number.formula(), mention.placeholder()).of(number.attribute()),
                only.get().needs()));
    return CheckedStep.of("let X be " + number.text(), stored).opening(opening).mentioned(mention);
  }

  /**
   * Has later steps call a condition or some cards by name, and says what that stands for. Told
   * afresh at each use, they would seem to be looked up again, and one random card to be several.
   */
  private static String noted(String name, Scope scope) {
    Scope.Binding binding = scope.peek(name).orElseThrow();
    Term term = binding.term();
    String what;
    String called;
    Term renamed;
    if (term instanceof Term.Truth truth) {
      what = "whether " + truth.words().sentence();
      called = '"' + English.spaced(name) + '"';
      renamed =
          new Term.Truth(
              truth.condition(), ConditionText.of(called + " held", called + " didn't hold"));
    } else if (term instanceof Term.One one && one.nature() == Term.Nature.CARD) {
      what = one.text();
      called = English.named(name, "card");
      renamed = new Term.One(one.card(), called, one.nature());
    } else if (term instanceof Term.Many many) {
      what = many.noun().all();
      called = English.named(name, "cards");
      renamed = new Term.Many(many.cards(), NounPhrase.named(called));
    } else {
      return "";
    }
    scope.bind(name, new Scope.Binding(renamed, binding.needs()));
    return (what.matches("\\w+ random .*") ? "pick " : "note ") + what + " (" + called + ")";
  }

  /** Gives the first few numbers a letter each, and says what each stands for. */
  private static String lettered(List<Node.Entry> names, Scope scope) {
    List<String> told = new ArrayList<>();
    for (Node.Entry name : names) {
      Scope.Binding binding = scope.peek(name.name()).orElseThrow();
      if (told.size() < Term.Num.LETTERS.size()
          && binding.term() instanceof Term.Num number
          && number.constant() == null) {
        String letter = Term.Num.LETTERS.get(told.size());
        told.add(letter + " be " + number.text());
        scope.bind(
            name.name(),
            new Scope.Binding(
                Term.Num.of(number.formula(), letter).of(number.attribute()), binding.needs()));
      }
    }
    return told.isEmpty() ? "" : "let " + String.join(", and ", told);
  }
}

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
import quint.effects.internal.words.English;
import quint.effects.internal.words.Mention;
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
                      step.get("with").map(Node::entries).orElse(List.of()),
                      step.scripts(),
                      step.scope()));

  private Naming() {}

  private static CheckedStep compileLet(WrittenStep step) {
    List<Node.Entry> names = step.require("names").entries();
    Bindings stored = Bindings.of(names, step.scope(), step.scope(), false);
    CheckedStep.Opening opening = (rest, restReads) -> stored.around(rest);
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
      return CheckedStep.of("pick " + one.text() + " (" + name + ")", stored).opening(opening);
    }
    if (only.isEmpty()
        || !(only.get().term() instanceof Term.Num number)
        || number.constant() != null) {
      return CheckedStep.of(lettered(names, step.scope()), stored).opening(opening);
    }
    // What the number was worked out from may change before it is used, so it is told as X.
    Mention mention = step.scripts().newMention("X", "X", number.text());
    step.scope()
        .bind(
            names.get(0).name(),
            new Scope.Binding(
                Term.Num.of(number.formula(), mention.placeholder()), only.get().needs()));
    return CheckedStep.of("let X be " + number.text(), stored).opening(opening).mentioned(mention);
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
            name.name(), new Scope.Binding(Term.Num.of(number.formula(), letter), binding.needs()));
      }
    }
    return told.isEmpty() ? "" : "let " + String.join(", and ", told);
  }
}

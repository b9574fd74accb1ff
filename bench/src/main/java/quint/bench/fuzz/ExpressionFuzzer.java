package quint.bench.fuzz;

import static quint.engine.internal.Internals.INTERNALS;

import java.nio.charset.StandardCharsets;
import quint.effects.BadInput;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.PileId;

/** Parses and checks an expression, and evaluates it in a game if it is accepted. */
public final class ExpressionFuzzer {
  private static final Rules RULES =
      PackFuzzer.compile(
              """
      goal: {when: false, distance: 1}
      setup: [draw: 2]
      turn: [choose-card: my.hand]
      cards:
        life: {counter: yes}
        gem: {supply: 2, copies: 2, starts-in: board, constants: {cost: 1}}
        monk: {copies: 4, tags: holy}
      """)
          .rules();
  private static final SymbolTable GLOSSARY = SymbolTable.ofBasicTable(RULES.components(), "value");
  private static final Game GAME = Game.deal(RULES, 1);

  private ExpressionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    Interpreter run = INTERNALS.interpreter(GAME.copy());
    int card = run.table().card(PileId.BOARD, 0);
    run.actAs(0, card);
    Scope scope = Scope.open(GLOSSARY, Scope.Kind.CARD, "gem");
    scope.bind(
        Vocabulary.IT, new Scope.Binding(new Term.One(same -> card, "it", Term.Nature.CARD), 0));
    try {
      evaluate(
          new Expressions(scope)
              .term(new Node.Scalar(text, false, new SourcePosition("fuzz", 1, 1, text))),
          run);
    } catch (BadInput refusal) {
      PackFuzzer.requireMessage(refusal);
    }
  }

  private static void evaluate(Term term, Interpreter run) {
    if (term instanceof Term.Num number) {
      number.formula().of(run);
    } else if (term instanceof Term.Truth truth) {
      truth.condition().holds(run);
    } else if (term instanceof Term.One one) {
      one.card().push(run);
    } else if (term instanceof Term.Many many) {
      many.cards().push(run);
    }
  }
}

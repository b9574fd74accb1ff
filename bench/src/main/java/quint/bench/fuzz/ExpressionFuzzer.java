package quint.bench.fuzz;

import static quint.engine.internal.Internals.INTERNALS;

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

/**
 * Parses and checks an expression, and evaluates it if it is accepted: by itself at a basic table,
 * as a puzzle's constraint is, and in each turn of a game in format 2.
 */
final class ExpressionFuzzer {
  private static final Rules RULES =
      Fuzzing.compile(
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

  static void test(byte[] input) {
    String text = Fuzzing.text(input).strip();
    Fuzzing.orRefused(() -> evaluateAlone(text));
    String step = "turn: [let: {it-is: '" + text.replace("'", "''") + "'}, ";
    Fuzzing.orRefused(
        () -> Fuzzing.play(Fuzzing.compile(Fuzzing.DUEL.replace("\nturn: [", "\n" + step)), 12));
  }

  private static void evaluateAlone(String text) {
    Interpreter run = INTERNALS.interpreter(GAME.copy());
    int card = run.table().card(PileId.of(0, PileId.BOARD), 0);
    run.actAs(0, card);
    Scope scope = Scope.open(GLOSSARY, Scope.Kind.CARD, "gem");
    scope.bind(
        Vocabulary.IT, new Scope.Binding(new Term.One(same -> card, "it", Term.Nature.CARD), 0));
    evaluate(
        new Expressions(scope)
            .term(new Node.Scalar(text, false, new SourcePosition("fuzz", 1, 1, text))),
        run);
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

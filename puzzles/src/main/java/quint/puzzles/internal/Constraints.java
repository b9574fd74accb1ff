package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.engine.internal.Interpreter;

/**
 * A designer's demands on generated puzzles.
 *
 * @param required the cards that the solution must play
 * @param turns the par, if one is asked for
 * @param conditions what must hold at the start
 */
public record Constraints(List<CardKind> required, OptionalInt turns, List<Where> conditions) {
  /** Lets every fair puzzle through. */
  public static final Constraints NONE = new Constraints(List.of(), OptionalInt.empty(), List.of());

  record Where(String text, Condition condition) {}

  /** The solution must also play this card. */
  public Constraints requiring(CardKind card) {
    return new Constraints(
        Stream.concat(required.stream(), Stream.of(card)).toList(), turns, conditions);
  }

  /** The par must be this, from 1 to {@link Tier#MAX_TURNS}, whatever the tier says. */
  public Constraints inTurns(int par) {
    if (par < 1 || par > Tier.MAX_TURNS) {
      throw new IllegalArgumentException("a puzzle has 1 to " + Tier.MAX_TURNS + " turns");
    }
    return new Constraints(required, OptionalInt.of(par), conditions);
  }

  /**
   * A condition in the pack's language must also hold at the start, with "my" for the solver.
   *
   * @throws BadInput if it is not one
   */
  public Constraints where(Pack pack, String expression) {
    SymbolTable glossary =
        SymbolTable.ofBasicTable(pack.rules().components(), pack.presentation().valueName());
    Condition condition =
        new Expressions(Scope.open(glossary, Scope.Kind.MEASURE, null))
            .truth(
                new Node.Scalar(expression, false, new SourcePosition("--where", 1, 1, expression)))
            .condition();
    Stream<Where> added = Stream.of(new Where(expression, condition));
    return new Constraints(required, turns, Stream.concat(conditions.stream(), added).toList());
  }

  void checkStart(Transcript position) {
    for (Where where : conditions) {
      Interpreter run = INTERNALS.interpreter(position.game(Horizon.TURN_END, null));
      int holds =
          run.evaluateAs(Puzzle.SOLVER.ordinal(), at -> where.condition().holds(at) ? 1 : 0);
      Rejection.unless(holds == 1, "--where " + where.text());
    }
  }

  void checkSolution(LineOfPlay line) {
    for (CardKind card : required) {
      Rejection.unless(line.played().contains(card.id()), "--require " + card.id());
    }
  }

  /** A reason for rejection, which names "--turns" if that asks for an unusual par. */
  String explain(String reason, Tier tier) {
    boolean unusual = turns.isPresent() && !tier.turns().contains(turns.getAsInt());
    return unusual && !isConstraint(reason)
        ? "--turns " + turns.getAsInt() + " (" + reason + ")"
        : reason;
  }

  /** Whether a reason for rejection is one of these constraints. */
  static boolean isConstraint(String reason) {
    return reason.startsWith("--");
  }
}

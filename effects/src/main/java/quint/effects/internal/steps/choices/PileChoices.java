package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.BitSet;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.StepContext;

/**
 * Some piles to choose among or to go through, with a filter that knows each as "pile".
 *
 * @param term the one whose turn it is
 */
public record PileChoices(
    Selection among, Condition filter, int local, Term.Many term, String text) {
  /** The standing name of that pile. */
  public static final String NAME = "pile";

  public static PileChoices read(WrittenStep step, String key, int local) {
    Node node = step.require(key);
    Term.Many among = step.expressions().many(node);
    if (!among.cards().isPiles()) {
      throw node.error(
          "whole piles are needed here, such as their.board or columns + foundations. To leave some out, give the step a \"where\".");
    }
    PileRef sort =
        among.cards() instanceof PileRef piles ? piles : step.scope().symbols().plan().anyPile();
    Term.Many term = Term.Many.of(sort.chosenBy(game -> game.local(local), "that pile"));
    Scope inner = step.scope().nested();
    inner.bind(NAME, new Scope.Binding(term, 0));
    Condition filter =
        step.get("where")
            .map(where -> new Expressions(inner).truth(where).condition())
            .orElse(Condition.ALWAYS);
    return new PileChoices(
        among.cards(),
        filter,
        local,
        term,
        among.noun().place().isEmpty() ? "the piles" : among.noun().place());
  }

  /** The piles that pass. */
  public int[] list(StepContext game) {
    BitSet named = new BitSet();
    among.addPiles(game, named);
    return Arrays.stream(game.table().catalog().piles())
        .filter(named::get)
        .filter(
            pile -> {
              game.setLocal(local, pile);
              return filter.holds(game);
            })
        .toArray();
  }
}

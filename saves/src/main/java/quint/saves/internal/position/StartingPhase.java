package quint.saves.internal.position;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;

/** Refuses a position in a phase that has no turn, since the game would skip that phase. */
final class StartingPhase {
  private StartingPhase() {}

  static void check(Rules rules, Table table, Fields position) {
    List<Integer> withTurns = INTERNALS.program(rules).code().phasesWithTurns();
    if (withTurns.isEmpty()) {
      return;
    }
    int phase = table.counter(PlayerId.PLAYER1, CounterRule.PHASE).orElse(withTurns.get(0));
    if (!withTurns.contains(phase)) {
      CounterRule rule = table.components().counter(CounterRule.PHASE);
      Node side = position.require(Pile.TABLE);
      throw side.entry(CounterRule.PHASE)
          .orElse(side)
          .error(
              "a position begins at a turn, and the phase %s has no \"turn\". The phases with turns are: %s. To reach this one, start from the last turn before it."
                  .formatted(
                      Names.quote(rule.spell(phase)),
                      String.join(", ", withTurns.stream().map(rule::spell).toList())));
    }
  }
}

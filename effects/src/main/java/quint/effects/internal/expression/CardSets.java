package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.List;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** A compiled expression that gives several sets of cards, such as the runs in a hand. */
@FunctionalInterface
public interface CardSets {
  List<int[]> list(StepContext game);

  /** A formula's value when "set" means these cards. */
  static int valueFor(StepContext game, int[] cards, Formula formula) {
    int outer = game.set();
    int list = game.top();
    game.push(cards.length);
    for (int card : cards) {
      game.pushCard(card);
    }
    game.setSet(list);
    int value = formula.of(game);
    game.setSet(outer);
    game.dropTo(list);
    return value;
  }

  /** Those of the sets that meet a condition. */
  default CardSets where(Condition test) {
    Formula holds = test.asNumber();
    return game -> list(game).stream().filter(set -> valueFor(game, set, holds) != 0).toList();
  }

  /** Every card that is in one of the sets. */
  default Selection cards() {
    return game ->
        list(game).stream().flatMapToInt(Arrays::stream).distinct().forEach(game::pushCard);
  }
}

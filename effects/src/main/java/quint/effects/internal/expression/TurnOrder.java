package quint.effects.internal.expression;

import quint.engine.CounterRule;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * Who is still in the game, and who follows whom. Both are kept in counters, if a pack needs them.
 */
public final class TurnOrder {
  /** The id of the table's counter that says whether play goes to the right. */
  public static final String REVERSED = "reversed";

  private final int seats;
  private final int out;
  private final int reversed;

  TurnOrder(SymbolTable symbols) {
    seats = symbols.plan().seats().players();
    out =
        symbols.plan().counters().containsKey(CounterRule.OUT)
            ? symbols.indexOf(CounterRule.OUT)
            : -1;
    reversed = symbols.plan().counters().containsKey(REVERSED) ? symbols.indexOf(REVERSED) : -1;
  }

  /** Whether players can drop out at all. */
  public boolean losesPlayers() {
    return out >= 0;
  }

  /**
   * A player's counter for when they dropped out: 1 for the first to do so, and 0 while they are
   * in.
   */
  public int outCounter(StepContext game, int player) {
    return Selections.firstOfKind(game, PileId.markers(player), out);
  }

  /** The table's counter for the direction of play. */
  public int directionCounter(StepContext game) {
    return Selections.firstOfKind(game, PileId.markers(PileId.TABLE), reversed);
  }

  /** A bit for each player who has not dropped out. */
  public int stillIn(StepContext game) {
    int bits = (1 << seats) - 1;
    for (int player = 0; out >= 0 && player < seats; player++) {
      bits &= ~(CardRefs.value(game, outCounter(game, player)) == 0 ? 0 : 1 << player);
    }
    return bits;
  }

  /** The nearest player still in, to the left for 1 and to the right for -1. Else the same one. */
  public int beside(StepContext game, int player, int step) {
    int in = stillIn(game);
    for (int away = 1; player < seats && away < seats; away++) {
      int other = Math.floorMod(player + away * step, seats);
      if ((in >> other & 1) != 0) {
        return other;
      }
    }
    return player;
  }

  /** Who follows a player in the direction of play. */
  public int after(StepContext game, int player) {
    if (out < 0 && reversed < 0) {
      return player + 1 == seats ? 0 : player < seats ? player + 1 : player;
    }
    return beside(
        game, player, reversed < 0 || CardRefs.value(game, directionCounter(game)) == 0 ? 1 : -1);
  }
}

package quint.ai;

import quint.ai.internal.NearestRow;
import quint.engine.Player;
import quint.engine.Rules;
import quint.engine.Table;

/** How far each player is from the goal, as the pack measures it. Less is nearer. */
public record Distances(int player1, int player2) {
  /** By the pack's expression if it has one, else by {@link NearestRow}, else 0. */
  public static Distances of(Rules rules, Table table) {
    return new Distances(of(rules, table, Player.PLAYER1), of(rules, table, Player.PLAYER2));
  }

  /** One player's distance. */
  public int of(Player player) {
    return player == Player.PLAYER1 ? player1 : player2;
  }

  private static int of(Rules rules, Table table, Player player) {
    return rules
        .scriptedDistance(table, player)
        .orElseGet(() -> NearestRow.of(rules, table, player).map(NearestRow::distance).orElse(0));
  }
}

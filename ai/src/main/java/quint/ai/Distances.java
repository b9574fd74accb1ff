package quint.ai;

import java.util.List;
import quint.ai.internal.NearestRow;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;

/**
 * How far each player is from the goal, as the pack measures it. Less is nearer.
 *
 * @param bySeat one for each player, in order
 */
public record Distances(List<Integer> bySeat) {
  /** Copies the list. */
  public Distances {
    bySeat = List.copyOf(bySeat);
  }

  /** The distances in a game for two. */
  public Distances(int player1, int player2) {
    this(List.of(player1, player2));
  }

  /** By the pack's expression or its score if it has one, else by its rows, else 0. */
  public static Distances of(Rules rules, Table table) {
    return new Distances(
        rules.components().players().stream()
            .map(
                player ->
                    rules
                        .scriptedDistance(table, player)
                        .orElseGet(
                            () ->
                                NearestRow.of(rules, table, player)
                                    .map(NearestRow::distance)
                                    .orElse(0)))
            .toList());
  }

  /** One player's distance. */
  public int of(PlayerId player) {
    return bySeat.get(player.ordinal());
  }

  /** The same, for one of two players. */
  public int of(Player player) {
    return of(PlayerId.of(player));
  }

  /** The first player's. */
  public int player1() {
    return of(PlayerId.PLAYER1);
  }

  /** The second player's. There must be one. */
  public int player2() {
    return of(PlayerId.PLAYER2);
  }
}

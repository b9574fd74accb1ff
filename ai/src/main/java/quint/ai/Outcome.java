package quint.ai;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.Zone;

/**
 * How a turn ends: both boards, markers last, and the winner.
 *
 * @param winner null if the game goes on
 */
public record Outcome(List<Card> player1, List<Card> player2, @Nullable Winner winner) {
  /** Copies the boards. */
  public Outcome {
    player1 = List.copyOf(player1);
    player2 = List.copyOf(player2);
  }

  /** The boards and the winner of a table. */
  public static Outcome of(Table table) {
    return new Outcome(
        table.cards(Player.PLAYER1, Zone.BOARD),
        table.cards(Player.PLAYER2, Zone.BOARD),
        table.winner());
  }

  /** One player's board. */
  public List<Card> board(Player player) {
    return player == Player.PLAYER1 ? player1 : player2;
  }
}

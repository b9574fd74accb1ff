package quint.saves;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Player;

/**
 * What a save says about a game besides its transcript.
 *
 * @param network null for a game on one machine
 */
public record SaveHeader(
    Pack pack, SavedSeat player1, SavedSeat player2, @Nullable Network network) {
  /** The header of a game on one machine. */
  public SaveHeader(Pack pack, SavedSeat player1, SavedSeat player2) {
    this(pack, player1, player2, null);
  }

  /** Who sits in this player's seat. */
  public SavedSeat seat(Player player) {
    return player == Player.PLAYER1 ? player1 : player2;
  }

  /**
   * One end of a network game.
   *
   * @param local the seat at this machine
   * @param resume whatever the two ends need to take the game up again
   */
  public record Network(Player local, Map<String, String> resume) {
    /** Copies the map. */
    public Network {
      resume = Collections.unmodifiableMap(new TreeMap<>(resume));
    }
  }
}

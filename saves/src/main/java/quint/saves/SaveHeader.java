package quint.saves;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;

/**
 * What a save says about a game besides its transcript.
 *
 * @param pack as it was set up for this game
 * @param seats one for each player, in order
 * @param network null for a game on one machine
 */
public record SaveHeader(Pack pack, List<SavedSeat> seats, @Nullable Network network) {
  /** Copies the seats. */
  public SaveHeader {
    seats = List.copyOf(seats);
  }

  /** The header of a game for two. */
  public SaveHeader(Pack pack, SavedSeat player1, SavedSeat player2, @Nullable Network network) {
    this(pack, List.of(player1, player2), network);
  }

  /** The header of a game for two on one machine. */
  public SaveHeader(Pack pack, SavedSeat player1, SavedSeat player2) {
    this(pack, player1, player2, null);
  }

  /** Who sits in this player's seat. */
  public SavedSeat seat(PlayerId player) {
    return seats.get(player.ordinal());
  }

  /** The same, for one of two players. */
  public SavedSeat seat(Player player) {
    return seat(PlayerId.of(player));
  }

  /** The first seat. */
  public SavedSeat player1() {
    return seat(PlayerId.PLAYER1);
  }

  /**
   * The second seat.
   *
   * @throws Refusal in a game for one
   */
  public SavedSeat player2() {
    if (seats.size() < 2) {
      throw new Refusal("this game has no player2");
    }
    return seat(PlayerId.PLAYER2);
  }

  /**
   * One end of a network game.
   *
   * @param localPlayer the seat at this machine
   * @param resume whatever the ends need to take the game up again
   */
  public record Network(PlayerId localPlayer, Map<String, String> resume) {
    /** Copies the map. */
    public Network {
      resume = Collections.unmodifiableMap(new TreeMap<>(resume));
    }

    /** One end of a game for two. */
    public Network(Player local, Map<String, String> resume) {
      this(PlayerId.of(local), resume);
    }

    /** The {@link #localPlayer} in a game for two. */
    public Player local() {
      return localPlayer.asPlayer();
    }
  }
}

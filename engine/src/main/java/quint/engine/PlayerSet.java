package quint.engine;

import java.util.Collection;
import java.util.List;

/**
 * Some players.
 *
 * @param bits one for each player, from player 1's upwards
 */
public record PlayerSet(int bits) {
  /** No player. */
  public static final PlayerSet NOBODY = new PlayerSet(0);

  /** These players. */
  public static PlayerSet of(PlayerId... players) {
    return of(List.of(players));
  }

  /** These players. */
  public static PlayerSet of(Collection<PlayerId> players) {
    int bits = 0;
    for (PlayerId player : players) {
      bits |= 1 << player.ordinal();
    }
    return new PlayerSet(bits);
  }

  /** Whether this player is one of them. */
  public boolean includes(PlayerId player) {
    return (bits >> player.ordinal() & 1) != 0;
  }

  /** Whether there is none. */
  public boolean isEmpty() {
    return bits == 0;
  }

  /** The players, in seat order. */
  public List<PlayerId> players() {
    return PlayerId.first(PlayerId.MOST).stream().filter(this::includes).toList();
  }

  /**
   * The same, in a game for two.
   *
   * @throws Refusal if it has a further player
   */
  Audience asAudience() {
    players().forEach(PlayerId::asPlayer);
    return Audience.values()[bits];
  }

  @Override
  public String toString() {
    return players().toString();
  }
}

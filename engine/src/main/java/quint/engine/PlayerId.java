package quint.engine;

import java.util.List;

/**
 * A player's seat. Play goes from player 1 upwards, which is "to the left". A game's own players
 * are {@link Components#players}.
 */
public enum PlayerId {
  PLAYER1,
  PLAYER2,
  PLAYER3,
  PLAYER4,
  PLAYER5,
  PLAYER6;

  /** The most players that a game can have. */
  public static final int MOST = 6;

  private static final List<PlayerId> ALL = List.of(values());

  /** The player with this ordinal. */
  public static PlayerId of(int ordinal) {
    return ALL.get(ordinal);
  }

  /** The same seat as one of two players. */
  public static PlayerId of(Player player) {
    return of(player.ordinal());
  }

  /** The players of a game for so many. */
  public static List<PlayerId> first(int count) {
    return ALL.subList(0, count);
  }

  /** Counts from 1. */
  public int number() {
    return ordinal() + 1;
  }

  /** The spelling in files, such as {@code player3}. */
  public String id() {
    return "player" + number();
  }

  /** What a player with no name is called, such as "Player 3". Events call every player so. */
  public String title() {
    return "Player " + number();
  }

  /** The other player in a game for two. */
  public PlayerId opponent() {
    return of(asPlayer().opponent());
  }

  /**
   * This seat as one of two players.
   *
   * @throws Refusal from player 3 on
   */
  public Player asPlayer() {
    if (ordinal() > 1) {
      throw new Refusal(id() + " is not one of two players: use the methods that give a PlayerId");
    }
    return Player.of(ordinal());
  }
}

package quint.engine;

/** Some of the two players. */
public enum Audience {
  // The ordinal has one bit for each player, as a PlayerSet has.
  NOBODY,
  PLAYER1,
  PLAYER2,
  BOTH;

  /** The players for whom the argument is true. */
  public static Audience of(boolean player1, boolean player2) {
    return player1 ? (player2 ? BOTH : PLAYER1) : (player2 ? PLAYER2 : NOBODY);
  }

  /** This player alone. */
  public static Audience of(Player player) {
    return player == Player.PLAYER1 ? PLAYER1 : PLAYER2;
  }

  /** Whether this player is one of them. */
  public boolean includes(Player player) {
    return (ordinal() >> player.ordinal() & 1) != 0;
  }
}

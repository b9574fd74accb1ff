package quint.engine;

/** Some of the two players. The ordinal has one bit for each. */
public enum Audience {
  NOBODY,
  PLAYER1,
  PLAYER2,
  BOTH;

  public static Audience of(boolean player1, boolean player2) {
    return player1 ? (player2 ? BOTH : PLAYER1) : (player2 ? PLAYER2 : NOBODY);
  }

  public static Audience of(Player player) {
    return player == Player.PLAYER1 ? PLAYER1 : PLAYER2;
  }

  public boolean includes(Player player) {
    return (ordinal() >> player.ordinal() & 1) != 0;
  }
}

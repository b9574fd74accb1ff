package quint.engine;

/** One of the two sides of the table. */
public enum Player {
  PLAYER1,
  PLAYER2;

  /** The player with this ordinal. */
  public static Player of(int ordinal) {
    return ordinal == 0 ? PLAYER1 : PLAYER2;
  }

  /** The other player. */
  public Player opponent() {
    return this == PLAYER1 ? PLAYER2 : PLAYER1;
  }

  /** The spelling in files: {@code player1} or {@code player2}. */
  public String id() {
    return this == PLAYER1 ? "player1" : "player2";
  }
}

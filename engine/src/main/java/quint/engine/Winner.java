package quint.engine;

import java.util.Locale;

/** How a game came out. */
public enum Winner {
  PLAYER1,
  PLAYER2,
  DRAW;

  /** A win for this player. */
  public static Winner of(Player player) {
    return player == Player.PLAYER1 ? PLAYER1 : PLAYER2;
  }

  /** Whether this player has won. */
  public boolean is(Player player) {
    return this == of(player);
  }

  /** The spelling in files: {@code player1}, {@code player2} or {@code draw}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

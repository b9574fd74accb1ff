package quint.saves;

/**
 * Who sits in a seat, with all that a computer player needs to go on as it would have.
 *
 * @param kind {@link #HUMAN}, {@link #REMOTE}, or a computer player such as {@code classic}
 * @param seed a computer player's own seed
 * @param effort multiplies how much a computer player searches; 1 is the usual
 * @param name what the player is called, or empty; show it as plain text
 */
public record SavedSeat(String kind, long seed, double effort, String name) {
  /** A person at this machine. */
  public static final String HUMAN = "human";

  /** Whoever is at the other end of a network game. */
  public static final String REMOTE = "remote";

  /** What the kind of a player of the user's own starts with. Its name follows, never a command. */
  public static final String BOT = "bot-";

  /** A person at this machine, whose name may be empty. */
  public static SavedSeat human(String name) {
    return new SavedSeat(HUMAN, 0, 1, name);
  }

  /** The other end of a network game. */
  public static SavedSeat remote(String name) {
    return new SavedSeat(REMOTE, 0, 1, name);
  }

  /** A computer player, whose kind is a level's id such as {@code classic}. */
  public static SavedSeat computer(String kind, long seed, double effort) {
    return new SavedSeat(kind, seed, effort, "");
  }

  /** Whether it is a person at this machine. */
  public boolean isHuman() {
    return kind.equals(HUMAN);
  }

  /** Whether it is a computer player of the user's own: a plug-in's, or a program. */
  public boolean isBot() {
    return kind.startsWith(BOT);
  }

  /** Whether it is a computer player at this machine. */
  public boolean isComputer() {
    return !isHuman() && !kind.equals(REMOTE);
  }
}

package quint.net.internal;

/**
 * Why a session ended, or never began.
 *
 * @param message whole sentences for the player: what happened, and what to do about it
 */
public record DisconnectReason(Cause cause, String message) {
  /** The ways in which a session ends. */
  public enum Cause {
    /** This side left. */
    LEFT,
    /** The other side left. */
    PEER_LEFT,
    /** The connection broke and did not come back. */
    LOST,
    /** One side refused what the other sent, or could not go on. */
    STOPPED,
    /** The machine answered that nothing listens on that port. */
    REFUSED,
    /** No machine answered. */
    TIMED_OUT,
    UNKNOWN_NAME,
    NOT_QUINT,
    OTHER_VERSION,
    FULL,
    WRONG_PASSWORD,
    /** The host has no save of the game that the guest wants to go on with. */
    UNKNOWN_GAME,
    /** The host's pack has errors, or needs a plug-in that the guest lacks. */
    BAD_PACK,
    /** The guest's deck can't be found, or is not legal in the host's pack. */
    BAD_DECK
  }
}

package quint.net.internal.transport;

import java.time.Duration;

/**
 * How long a session waits for what.
 *
 * @param connect for a machine to take or refuse a connection
 * @param handshake for a new connection to be accepted
 * @param heartbeat the longest that this side stays silent
 * @param silence a connection that brings nothing for this long is dead
 * @param retry the pause between attempts to connect
 * @param patience for a lost connection to come back
 * @param linger for a {@code bye} or {@code stop} to be answered
 */
public record Timing(
    Duration connect,
    Duration handshake,
    Duration heartbeat,
    Duration silence,
    Duration retry,
    Duration patience,
    Duration linger) {
  /** For a person, who can give up by leaving. */
  public static final Timing PATIENT = waiting(Duration.ofDays(1));

  /** The usual times, with this patience. */
  public static Timing waiting(Duration patience) {
    return new Timing(
        /* connect= */ Duration.ofSeconds(4),
        /* handshake= */ Duration.ofSeconds(8),
        /* heartbeat= */ Duration.ofSeconds(2),
        /* silence= */ Duration.ofSeconds(8),
        /* retry= */ Duration.ofMillis(250),
        patience,
        /* linger= */ Duration.ofSeconds(2));
  }
}

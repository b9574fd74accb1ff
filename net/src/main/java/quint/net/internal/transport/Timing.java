package quint.net.internal.transport;

import java.time.Duration;

/**
 * How long a session waits for what.
 *
 * @param heartbeat the longest that this side stays silent
 * @param silence a connection that brings nothing for this long is dead; a handshake gets as long
 * @param retry the pause between attempts to connect
 * @param patience how long a lost connection may take to come back
 */
public record Timing(Duration heartbeat, Duration silence, Duration retry, Duration patience) {
  /** For a person, who can give up by leaving. */
  public static final Timing PATIENT = waiting(Duration.ofDays(1));

  /** The usual heartbeat, with this patience. */
  public static Timing waiting(Duration patience) {
    return new Timing(
        Duration.ofSeconds(2), Duration.ofSeconds(8), Duration.ofMillis(250), patience);
  }
}

package quint.journey.internal;

import quint.engine.CardKind;

/**
 * A lasting effect that a player wins, and then starts each game with.
 *
 * @param about a line on what the thing is, or empty
 */
public record Relic(String id, CardKind marker, String about) {
  /** What comes before a relic's id in the names of its picture and its marker. */
  public static final String PREFIX = "relic-";

  public String name() {
    return marker.name();
  }

  /** The rule that it brings. */
  public String text() {
    return marker.text();
  }
}

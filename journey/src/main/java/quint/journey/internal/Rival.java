package quint.journey.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Entrant;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.CardKind;

/**
 * Somebody to beat on a journey.
 *
 * @param role such as "the porter", or empty
 * @param about a sentence on how they play, or empty
 * @param levels by rank. The last one also holds for all later ranks
 * @param twist a lasting effect that they start each game with
 * @param pack what their games are played with, which the twist may have changed
 * @param next the ids of the rivals to whom a path leads from here
 */
public record Rival(
    String id,
    String name,
    String role,
    String about,
    List<Entrant> levels,
    Deck deck,
    @Nullable CardKind twist,
    Pack pack,
    boolean goesFirst,
    List<String> next,
    Speech says) {
  /** What comes before a rival's id in the names of their picture and their twist. */
  public static final String PREFIX = "rival-";

  /**
   * What a rival may say. One of each list is picked.
   *
   * @param again on meeting somebody whom they have beaten
   * @param winning when they have won
   */
  public record Speech(
      List<String> greeting, List<String> again, List<String> winning, List<String> losing) {}

  /** Such as "Odo, the porter". */
  public String fullName() {
    return role.isEmpty() ? name : name + ", " + role;
  }
}

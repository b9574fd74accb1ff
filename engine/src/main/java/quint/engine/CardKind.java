package quint.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is printed on a card.
 *
 * @param id the spelling in files
 * @param name the name that players see; the pack's author wrote it, so show it as plain text
 * @param text the rules text, empty if the card does nothing
 * @param value the printed value
 * @param range the values that the card can be changed to
 * @param copies how many each player starts with, or the table: see {@link
 *     Components#startingPiles}
 * @param startsIn the collection in which those copies lie before set-up, or that their pile is
 *     like
 * @param supply how many more can be gained from the supply
 * @param constants named numbers such as a cost, and its {@link Attribute}s, in the pack's order
 */
public record CardKind(
    String id,
    String name,
    String text,
    Role role,
    int value,
    Range range,
    int copies,
    Zone startsIn,
    int supply,
    List<String> tags,
    Map<String, Integer> constants) {

  /** Stands for any card that the viewer may not see. */
  public static final CardKind HIDDEN =
      new CardKind(
          "?",
          "a hidden card",
          "",
          Role.CARD,
          0,
          new Range(0, 0),
          0,
          Zone.DECK,
          0,
          List.of(),
          Map.of());

  /** Copies the collections. */
  public CardKind {
    tags = List.copyOf(tags);
    constants = Collections.unmodifiableMap(new LinkedHashMap<>(constants));
  }

  /** A marker lies at the end of its holder's board, takes no slot and counts for no goal. */
  public boolean isMarker() {
    return role != Role.CARD;
  }

  /** Whether copies come into the game during play, so that their number is not fixed. */
  public boolean isGained() {
    return copies == 0 || supply > 0;
  }

  /** What a card is for. */
  public enum Role {
    /** An ordinary card. */
    CARD,
    /** A marker whose value is a tally, such as life or coins. */
    COUNTER,
    /** A marker for a lasting effect. Its value is the turns that it has left, or 0 for no end. */
    EFFECT
  }

  /** The whole numbers from {@code min} to {@code max}, both included. */
  public record Range(int min, int max) {
    /** Whether the value is in this range. */
    public boolean contains(int value) {
      return min <= value && value <= max;
    }

    /** The number in this range that is nearest to the value. */
    public int clamp(int value) {
      return Math.max(min, Math.min(max, value));
    }
  }
}

package quint.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A card as it lies on a table.
 *
 * @param value its value now, without the bonuses of {@link Rules#boardValues}
 * @param knownTo who knows which card this is, besides those who can see it where it lies
 * @param host where the card lies that this card or marker is attached to
 * @param faceDown whether it is hidden even from those who may look at its pile
 * @param owner for a card on the table's board or another player's, the player from whom it came
 * @param numbers by id, those of its {@link CardNumber}s that have been changed, without bonuses
 * @param remembered where the cards lie that it remembers
 */
public record Card(
    CardKind kind,
    int value,
    PlayerSet knownTo,
    @Nullable Place host,
    boolean faceDown,
    @Nullable PlayerId owner,
    Map<String, Integer> numbers,
    List<Place> remembered) {
  /** Copies the collections. */
  public Card {
    numbers = numbers.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(numbers));
    remembered = List.copyOf(remembered);
  }

  /** A card whose numbers are as printed, and that remembers none. */
  public Card(
      CardKind kind,
      int value,
      PlayerSet knownTo,
      @Nullable Place host,
      boolean faceDown,
      @Nullable PlayerId owner) {
    this(kind, value, knownTo, host, faceDown, owner, Map.of(), List.of());
  }

  /** A face-up card in a game for two. */
  public Card(CardKind kind, int value, Audience seenBy, @Nullable Place host) {
    this(kind, value, new PlayerSet(seenBy.ordinal()), host, false, null);
  }

  /** A card at its printed value. */
  public static Card of(CardKind kind) {
    return new Card(kind, kind.value(), PlayerSet.NOBODY, null, false, null);
  }

  /** This card at another value. */
  public Card withValue(int changed) {
    return new Card(kind, changed, knownTo, host, faceDown, owner, numbers, remembered);
  }

  /** This card with another {@link #owner}. */
  public Card withOwner(@Nullable PlayerId changed) {
    return new Card(kind, value, knownTo, host, faceDown, changed, numbers, remembered);
  }

  /** This card with other {@link #numbers}. */
  public Card withNumbers(Map<String, Integer> changed) {
    return new Card(kind, value, knownTo, host, faceDown, owner, changed, remembered);
  }

  /** This card with another {@link #host}, and other cards that it remembers. */
  public Card withLinks(@Nullable Place newHost, List<Place> newRemembered) {
    return new Card(kind, value, knownTo, newHost, faceDown, owner, numbers, newRemembered);
  }

  /** {@link #knownTo} in a game for two. */
  public Audience seenBy() {
    return knownTo.asAudience();
  }

  /** Its kind's id. */
  public String id() {
    return kind.id();
  }

  /** Whether it stands for a card that the viewer may not see. */
  public boolean isHidden() {
    return kind.id().equals(CardKind.HIDDEN.id());
  }

  /** Whether its value differs from the printed one. */
  public boolean isChanged() {
    return value != kind.value();
  }

  /** The spelling in files: {@code id}, or {@code id=value} when the value is changed. */
  @Override
  public String toString() {
    return isChanged() ? id() + "=" + value : id();
  }
}
